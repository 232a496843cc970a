<cluster name="east">
  <servers>
    <server port="5432"><host>alpha</host><role>PRIMARY</role></server>
    <server port="5433"><host>beta</host></server>
  </servers>
  <property key="ssl">on</property>
</cluster>
