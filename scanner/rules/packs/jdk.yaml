format: 1
name: jdk
description: What the JDK's dynamic calls need.

rules:
  # Classes by name.
  - {call: "java.lang.Class.forName(java.lang.String, ...)", does: load-class, name: 0}
  - {call: "java.lang.Class.forName(java.lang.Module, java.lang.String)", does: load-class, name: 1}
  - call:
      - java.lang.ClassLoader.loadClass(java.lang.String, ...)
      - java.lang.ClassLoader.findSystemClass
      - java.lang.invoke.MethodHandles$Lookup.findClass
    does: load-class
    name: 0
  - {call: java.lang.invoke.MethodType.fromMethodDescriptorString, does: load-descriptor, name: 0}

  # Members by name.
  - {call: java.lang.Class.getMethod, does: find-method, class: this, name: 0, parameters: 1}
  - {call: java.lang.Class.getDeclaredMethod, does: find-method, class: this, name: 0, parameters: 1, declared: true}
  - {call: java.lang.Class.getField, does: find-field, class: this, name: 0}
  - {call: java.lang.Class.getDeclaredField, does: find-field, class: this, name: 0, declared: true}
  - {call: [java.lang.Class.getConstructor, java.lang.Class.getDeclaredConstructor], does: find-constructor, class: this, parameters: 0}
  - {call: java.lang.Class.newInstance, does: find-constructor, class: this}

  # Listings.
  - {call: java.lang.Class.getMethods, does: list-methods, class: this}
  - {call: java.lang.Class.getDeclaredMethods, does: list-methods, class: this, declared: true}
  - {call: java.lang.Class.getFields, does: list-fields, class: this}
  - {call: java.lang.Class.getDeclaredFields, does: list-fields, class: this, declared: true}
  - {call: java.lang.Class.getConstructors, does: list-constructors, class: this}
  - {call: java.lang.Class.getDeclaredConstructors, does: list-constructors, class: this, declared: true}
  - {call: java.lang.Class.getClasses, does: list-classes, class: this}
  - {call: java.lang.Class.getDeclaredClasses, does: list-classes, class: this, declared: true}
  - {call: java.lang.Class.getRecordComponents, does: list-components, class: this}
  - {call: java.lang.Class.getPermittedSubclasses, does: list-permitted, class: this}
  - {call: java.lang.Class.getNestMembers, does: list-nest-members, class: this}

  - call:
      - java.lang.reflect.Field.getGenericType
      - java.lang.reflect.Field.getType
      - java.lang.reflect.Method.getGenericReturnType
      - java.lang.reflect.Executable.getGenericParameterTypes
      - java.lang.reflect.Parameter.getParameterizedType
      - java.beans.PropertyDescriptor.getPropertyType
    does: read-types

  # Method handles, variable handles and field updaters.
  - call:
      - java.lang.invoke.MethodHandles$Lookup.findVirtual
      - java.lang.invoke.MethodHandles$Lookup.findStatic
      - java.lang.invoke.MethodHandles$Lookup.findSpecial
    does: find-method
    class: 0
    name: 1
    parameters: 2
  - {call: java.lang.invoke.MethodHandles$Lookup.bind, does: find-method, value: 0, name: 1, parameters: 2}
  - {call: java.lang.invoke.MethodHandles$Lookup.findConstructor, does: find-constructor, class: 0, parameters: 1}
  - call:
      - java.lang.invoke.MethodHandles$Lookup.findGetter
      - java.lang.invoke.MethodHandles$Lookup.findSetter
      - java.lang.invoke.MethodHandles$Lookup.findStaticGetter
      - java.lang.invoke.MethodHandles$Lookup.findStaticSetter
      - java.lang.invoke.MethodHandles$Lookup.findVarHandle
      - java.lang.invoke.MethodHandles$Lookup.findStaticVarHandle
      - java.util.concurrent.atomic.AtomicIntegerFieldUpdater.newUpdater
      - java.util.concurrent.atomic.AtomicLongFieldUpdater.newUpdater
      - jdk.internal.misc.Unsafe.objectFieldOffset(java.lang.Class, java.lang.String)
    does: find-field
    class: 0
    name: 1
  - {call: java.util.concurrent.atomic.AtomicReferenceFieldUpdater.newUpdater, does: find-field, class: 0, name: 2}
  - call:
      - java.lang.invoke.ConstantBootstraps.fieldVarHandle
      - java.lang.invoke.ConstantBootstraps.staticFieldVarHandle
      - java.lang.invoke.ConstantBootstraps.getStaticFinal(java.lang.invoke.MethodHandles$Lookup, java.lang.String, java.lang.Class, java.lang.Class)
    does: find-field
    class: 3
    name: 1
  - call: java.lang.invoke.ConstantBootstraps.getStaticFinal(java.lang.invoke.MethodHandles$Lookup, java.lang.String, java.lang.Class)
    does: find-field
    class: 2
    name: 1

  # Allocation.
  - {call: [sun.misc.Unsafe.allocateInstance, jdk.internal.misc.Unsafe.allocateInstance], does: allocate, class: 0}
  - {call: java.lang.reflect.Array.newInstance, does: new-array, class: 0, value: 1}
  - {call: java.lang.Class.arrayType, does: new-array, class: this}

  # Proxies.
  - {call: [java.lang.reflect.Proxy.newProxyInstance, java.lang.reflect.Proxy.getProxyClass], does: make-proxy, class: 1}
  - {call: [java.lang.invoke.MethodHandleProxies.asInterfaceInstance, java.beans.EventHandler.create], does: make-proxy, class: 0}
  - {call: [javax.management.JMX.newMBeanProxy, javax.management.JMX.newMXBeanProxy], does: make-proxy, class: 2}

  # Resources and bundles.
  - {call: [java.lang.Class.getResource, java.lang.Class.getResourceAsStream], does: read-resource, class: this, name: 0}
  - call:
      - java.lang.ClassLoader.getResource
      - java.lang.ClassLoader.getResources
      - java.lang.ClassLoader.getResourceAsStream
      - java.lang.ClassLoader.resources
      - java.lang.ClassLoader.getSystemResource
      - java.lang.ClassLoader.getSystemResources
      - java.lang.ClassLoader.getSystemResourceAsStream
      - java.lang.Module.getResourceAsStream
    does: read-resource
    name: 0
  - {call: [java.util.ResourceBundle.getBundle, "java.util.logging.Logger.getAnonymousLogger(java.lang.String)"], does: read-bundle, name: 0}
  - {call: "java.util.logging.Logger.getLogger(java.lang.String, java.lang.String)", does: read-bundle, name: 1}

  # Serialization.
  - {call: [java.io.ObjectOutput.writeObject, java.io.ObjectOutputStream.writeUnshared], does: serialize, value: 0}
  - {call: "java.io.ObjectOutputStream$PutField.put(java.lang.String, java.lang.Object)", does: serialize, value: 1}
  - {call: [java.rmi.MarshalledObject.<init>, java.security.SignedObject.<init>, "javax.crypto.SealedObject.<init>(java.io.Serializable, ...)"], does: serialize, value: 0}
  - call:
      - java.io.ObjectStreamClass.lookup
      - java.io.ObjectStreamClass.lookupAny
      - sun.reflect.ReflectionFactory.newConstructorForSerialization
    does: serialize
    class: 0
  - {call: [java.io.ObjectInput.readObject, java.io.ObjectInputStream.readUnshared], does: deserialize}

  # Parts of the JDK that reflect on behalf of their caller.
  - {call: java.beans.Introspector.getBeanInfo, does: introspect, class: 0}
  - {call: "java.beans.PropertyDescriptor.<init>(java.lang.String, java.lang.Class, ...)", does: introspect, class: 1}
  - {call: java.beans.Beans.instantiate, does: create-class, name: 1}
  - {call: java.beans.XMLEncoder.writeObject, value: 0, register: bind}
  - {call: java.beans.XMLDecoder.readObject, does: load-named}
  - call: &statements
      - java.beans.Statement.<init>
      - java.beans.Expression.<init>(java.lang.Object, java.lang.String, java.lang.Object[])
    does: find-method
    value: 0
    name: 1
    parameters: 2
  # A statement whose target is a class calls a constructor or a static method.
  - {call: *statements, class: 0, own: true, register: [public-constructors, public-methods]}
  - {call: [java.util.logging.LogManager.readConfiguration, java.util.logging.LogManager.updateConfiguration], does: load-named}
  - {call: java.security.Provider$Service.<init>, does: create-class, name: 3}
  - {call: java.security.Provider.put, does: create-class, name: 1}
  - call:
      - javax.xml.parsers.DocumentBuilderFactory.newInstance(java.lang.String, ...)
      - javax.xml.parsers.SAXParserFactory.newInstance(java.lang.String, ...)
      - javax.xml.transform.TransformerFactory.newInstance(java.lang.String, ...)
      - javax.xml.datatype.DatatypeFactory.newInstance(java.lang.String, ...)
      - org.xml.sax.helpers.XMLReaderFactory.createXMLReader(java.lang.String)
      - javax.management.MBeanServerConnection.createMBean
      - javax.management.MBeanServer.instantiate
    does: create-class
    name: 0
  - call:
      - javax.xml.validation.SchemaFactory.newInstance(java.lang.String, java.lang.String, ...)
      - javax.xml.xpath.XPathFactory.newInstance(java.lang.String, java.lang.String, ...)
    does: create-class
    name: 1
  # A system property can name the factory, and then only text says which class that is.
  - subtypes:
      - javax.xml.parsers.DocumentBuilderFactory
      - javax.xml.parsers.SAXParserFactory
      - javax.xml.transform.TransformerFactory
      - javax.xml.stream.XMLInputFactory
      - javax.xml.stream.XMLOutputFactory
      - javax.xml.validation.SchemaFactory
      - javax.xml.xpath.XPathFactory
    own: true
    register: default-constructor

  # JMX finds management interfaces by their names. Those of libraries serve monitoring, which is off in most images.
  - {classes: "**.*MBean", own: true, register: public-methods}
  - {classes: "**.*MXBean", own: true, register: bind}
  - {annotation: javax.management.MXBean, own: true, register: bind}
  - {call: "javax.management.StandardMBean.<init>(java.lang.Object, java.lang.Class, ...)", class: 1, own: true, register: bind}
  - {call: "javax.management.StandardMBean.<init>(java.lang.Class, ...)", class: 0, own: true, register: bind}

  # Calls that need a builder option.
  - {call: ["java.net.URL.<init>(java.lang.String, ...)", java.net.URL.of], does: open-url, name: 0}
  - {call: java.net.URI.toURL, does: open-url, name: this}
  - {call: [java.nio.charset.Charset.forName, java.nio.charset.Charset.isSupported, "java.lang.String.getBytes(java.lang.String)"], does: find-charset, name: 0}
  - call:
      - java.lang.String.<init>(byte[], java.lang.String)
      - java.lang.String.<init>(byte[], int, int, java.lang.String)
      - java.io.InputStreamReader.<init>(java.io.InputStream, java.lang.String)
      - java.io.OutputStreamWriter.<init>(java.io.OutputStream, java.lang.String)
      - java.io.PrintStream.<init>(java.io.OutputStream, boolean, java.lang.String)
      - java.io.ByteArrayOutputStream.toString(java.lang.String)
      - java.io.PrintStream.<init>(java.io.File, java.lang.String)
      - java.io.PrintStream.<init>(java.lang.String, java.lang.String)
      - java.io.PrintWriter.<init>(java.io.File, java.lang.String)
      - java.io.PrintWriter.<init>(java.lang.String, java.lang.String)
      - java.nio.channels.Channels.newReader(java.nio.channels.ReadableByteChannel, java.lang.String)
      - java.nio.channels.Channels.newWriter(java.nio.channels.WritableByteChannel, java.lang.String)
      - java.util.Scanner.<init>(java.io.File, java.lang.String)
      - java.util.Scanner.<init>(java.nio.file.Path, java.lang.String)
      - java.util.Scanner.<init>(java.io.InputStream, java.lang.String)
      - java.net.URLEncoder.encode(java.lang.String, java.lang.String)
      - java.net.URLDecoder.decode(java.lang.String, java.lang.String)
    does: find-charset
    name: last
  - {call: [java.util.Locale.forLanguageTag, java.util.Locale.of, java.util.Locale.<init>, java.util.Locale$Builder.setLanguage], does: find-locale, name: 0, value: 1}

  # Calls that no metadata can help.
  - call:
      - java.lang.ClassLoader.defineClass
      - java.lang.invoke.MethodHandles$Lookup.defineClass
      - jdk.internal.misc.Unsafe.defineClass
    does: define-class
    advice: An image cannot define classes. Generate the class during the build and put it on the class path, or name its class file in a predefine rule.
  - call:
      - java.lang.invoke.MethodHandles$Lookup.defineHiddenClass
      - java.lang.invoke.MethodHandles$Lookup.defineHiddenClassWithClassData
    does: define-class
    advice: An image cannot define hidden classes. Generate an ordinary class during the build, or use a method handle or a proxy.
  - call: [java.net.URLClassLoader.<init>, java.net.URLClassLoader.newInstance]
    does: define-class
    advice: An image cannot load classes from outside jars. Put those jars on the class path of the image and find their classes by name or with ServiceLoader.

# The classes that usually stand behind an abstract JDK type. A binder that must make one picks the first.
implementations:
  java.util.Collection: [java.util.ArrayList, java.util.HashSet]
  java.util.List:
    - java.util.ArrayList
    - java.util.Arrays$ArrayList
    - java.util.Collections$EmptyList
    - java.util.Collections$SingletonList
    - java.util.Collections$UnmodifiableList
    - java.util.Collections$UnmodifiableRandomAccessList
    - java.util.ImmutableCollections$List12
    - java.util.ImmutableCollections$ListN
  java.util.Set:
    - java.util.HashSet
    - java.util.LinkedHashSet
    - java.util.Collections$EmptySet
    - java.util.Collections$SingletonSet
    - java.util.Collections$UnmodifiableSet
    - java.util.ImmutableCollections$Set12
    - java.util.ImmutableCollections$SetN
  java.util.Map:
    - java.util.HashMap
    - java.util.LinkedHashMap
    - java.util.Collections$EmptyMap
    - java.util.Collections$SingletonMap
    - java.util.Collections$UnmodifiableMap
    - java.util.ImmutableCollections$Map1
    - java.util.ImmutableCollections$MapN
  java.util.SortedSet: [java.util.TreeSet]
  java.util.NavigableSet: [java.util.TreeSet]
  java.util.SortedMap: [java.util.TreeMap]
  java.util.NavigableMap: [java.util.TreeMap]
  java.util.Queue: [java.util.LinkedList, java.util.ArrayDeque]
  java.util.Deque: [java.util.ArrayDeque, java.util.LinkedList]
  java.util.EnumSet: [java.util.RegularEnumSet]
  java.util.concurrent.ConcurrentMap: [java.util.concurrent.ConcurrentHashMap]
  java.time.ZoneId: [java.time.ZoneRegion, java.time.ZoneOffset]
  java.lang.Number: [java.lang.Integer, java.lang.Long, java.lang.Double]
