<java>
  <object class="apps.jdk_beans.Main$Theme">
    <void property="name"><string>dusk</string></void>
  </object>
</java>
