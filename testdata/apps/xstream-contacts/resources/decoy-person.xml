<person id="0"/>
