format: 1
name: protobuf
description: The accessors that generated messages find by names made from their descriptors.
trigger: com.google.protobuf.MessageLite

rules:
  - call: &tables
      - com.google.protobuf.GeneratedMessage$FieldAccessorTable.ensureFieldAccessorsInitialized
      - com.google.protobuf.GeneratedMessageV3$FieldAccessorTable.ensureFieldAccessorsInitialized
    class: 0
    methods: [get*, has*, newBuilder(), "!hashCode", "!getDescriptor", "!getDefaultInstanceForType", "!getParserForType",
              "!getSerializedSize", "!getUnknownFields", "!get*OrBuilder", "!get*OrBuilderList"]
  - call: *tables
    class: 1
    # A message field named "or" makes a builder's get*OrBuilder an accessor.
    methods: [get*, has*, set*, add*, clear*, "!clear", "!getDescriptor", "!getDescriptorForType", "!getDefaultInstanceForType",
              "!setUnknownFields", "!get*OrBuilderList", "!clearOneof(com.google.protobuf.Descriptors$OneofDescriptor)",
              "!*Field(com.google.protobuf.Descriptors$FieldDescriptor, ...)"]
  - subtypes: com.google.protobuf.ProtocolMessageEnum
    methods: [valueOf, getValueDescriptor]
  # The lite runtime has no descriptors, and reads the fields themselves.
  - subtypes: com.google.protobuf.GeneratedMessageLite
    register: fields

# Of its own descriptor messages, the runtime reflects only on the options.
optional:
  - classes:
      - com.google.protobuf.DescriptorProtos$DescriptorProto
      - com.google.protobuf.DescriptorProtos$EnumDescriptorProto
      - com.google.protobuf.DescriptorProtos$EnumValueDescriptorProto
      - com.google.protobuf.DescriptorProtos$FeatureSetDefaults
      - com.google.protobuf.DescriptorProtos$FieldDescriptorProto
      - com.google.protobuf.DescriptorProtos$FileDescriptor
      - com.google.protobuf.DescriptorProtos$GeneratedCodeInfo
      - com.google.protobuf.DescriptorProtos$MethodDescriptorProto
      - com.google.protobuf.DescriptorProtos$OneofDescriptorProto
      - com.google.protobuf.DescriptorProtos$ServiceDescriptorProto
      - com.google.protobuf.DescriptorProtos$SourceCodeInfo
    for: [com.google.protobuf.DescriptorProtos]
