format: 1
name: jackson
description: Keeps Jackson's XML support, and with it most of java.xml, out of programs that have no XML types.
trigger: [com.fasterxml.jackson.databind.ObjectMapper, tools.jackson.databind.ObjectMapper]

optional:
  - classes:
      - com.fasterxml.jackson.databind.ext.CoreXML
      - com.fasterxml.jackson.databind.ext.DOM
      - tools.jackson.databind.ext.CoreXML
      - tools.jackson.databind.ext.DOM
    for: [org.w3c.dom., javax.xml.datatype., javax.xml.namespace.]
