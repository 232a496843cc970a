<school name="Unused"/>
