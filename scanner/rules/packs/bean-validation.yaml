format: 1
name: bean-validation
description: The proxies that stand for standard constraints which are part of another, or are declared in XML or in code.
trigger: org.hibernate.validator.HibernateValidator

rules:
  - annotation: [jakarta.validation.Constraint, javax.validation.Constraint]
    classes: [jakarta.validation.constraints.*, javax.validation.constraints.*]
    on: type
    when: org.hibernate.validator.HibernateValidator
    register: proxy
