format: 1
name: logging
description: A logger only prints what it is given, although its back end reflects to configure itself.
trigger:
  - org.slf4j.Logger
  - org.apache.logging.log4j.Logger
  - org.apache.commons.logging.Log
  - org.jboss.logging.Logger

rules:
  - call:
      - org.slf4j.Logger.*
      - org.slf4j.LoggerFactory.*
      - org.slf4j.spi.LoggingEventBuilder.log
      - org.slf4j.spi.LoggingEventBuilder.addArgument
      - org.apache.logging.log4j.Logger.*
      - org.apache.logging.log4j.LogBuilder.*
      - org.apache.logging.log4j.LogManager.*
      - org.apache.commons.logging.Log.*
      - org.apache.commons.logging.LogFactory.getLog
      - org.jboss.logging.BasicLogger.*
      - org.jboss.logging.Logger.getLogger
    does: nothing
