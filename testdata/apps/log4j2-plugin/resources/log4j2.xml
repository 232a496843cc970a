<Configuration status="error">
  <Appenders>
    <Memory name="memory" capacity="2"><PatternLayout pattern="%level %shout"/></Memory>
  </Appenders>
  <Loggers>
    <Root level="info"><AppenderRef ref="memory"/></Root>
  </Loggers>
</Configuration>
