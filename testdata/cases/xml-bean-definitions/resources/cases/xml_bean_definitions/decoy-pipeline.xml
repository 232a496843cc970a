<pipeline>
  <stage id="format" class="cases.xml_bean_definitions.Main$DecoyFormatter"/>
</pipeline>
