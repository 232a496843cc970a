<constraint-mappings xmlns="https://jakarta.ee/xml/ns/validation/mapping" version="3.0">
  <bean class="apps.validation_methods.Main$Guest">
    <field name="name"><constraint annotation="jakarta.validation.constraints.NotBlank"/></field>
  </bean>
</constraint-mappings>
