<validation-config xmlns="https://jakarta.ee/xml/ns/validation/configuration" version="3.0">
  <message-interpolator>org.hibernate.validator.messageinterpolation.ParameterMessageInterpolator</message-interpolator>
  <clock-provider>apps.validation_methods.Main$FixedClock</clock-provider>
  <constraint-mapping>constraints/guest.xml</constraint-mapping>
</validation-config>
