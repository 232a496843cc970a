<person id="7">
  <full-name>Joe Walnes</full-name>
  <phone><kind>HOME</kind><number>555-0100</number></phone>
</person>
