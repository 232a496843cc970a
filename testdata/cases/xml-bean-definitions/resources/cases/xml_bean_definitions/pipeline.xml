<?xml version="1.0" encoding="UTF-8"?>
<pipeline>
  <stage id="strip" class="cases.xml_bean_definitions.Main$Strip"/>
  <stage id="quote" class="cases.xml_bean_definitions.Main$Quote"/>
</pipeline>
