<school name="Northside">
  <course credits="5"><title>Algebra</title><topic>groups</topic><topic>rings</topic></course>
  <course credits="3"><title>Poetry</title></course>
</school>
