package finding

// ID is the stable name of a kind of finding. An ID that is retired is never used again.
type ID string

// Metadata that the program needs and lacks.
const (
	MissingReflection    ID = "missing-reflection"
	MissingJNI           ID = "missing-jni"
	MissingProxy         ID = "missing-proxy"
	MissingResource      ID = "missing-resource"
	MissingBundle        ID = "missing-bundle"
	MissingSerialization ID = "missing-serialization"
	MissingOption        ID = "missing-option"
	MissingPredefined    ID = "missing-predefined-class"
	BlockedEntry         ID = "blocked-entry"
)

// Metadata that is broken.
const (
	InvalidJSON    ID = "invalid-json"
	InvalidSchema  ID = "invalid-schema"
	InvalidValue   ID = "invalid-value"
	UnknownKey     ID = "unknown-key"
	IneffectiveKey ID = "no-effect"
	BuilderDefect  ID = "builder-defect"
	UncheckedRegex ID = "unchecked-pattern"
	UnreadableFile ID = "unreadable-file"
	MisspeltFile   ID = "misspelt-file"
	MisplacedFile  ID = "misplaced-file"
	InvalidArgs    ID = "invalid-args"
	AbsentClass    ID = "absent-class"
	AbsentMember   ID = "absent-member"
	TestClass      ID = "test-class"
	BadPredefined  ID = "invalid-predefined-class"
)

// Features and substitutions.
const (
	InvalidFeature      ID = "invalid-feature"
	UnusedFeature       ID = "unused-feature"
	SubstitutionTarget  ID = "substitution-target"
	SubstitutionMember  ID = "substitution-member"
	SubstitutionInvalid ID = "invalid-substitution"
)

// Dynamic calls, and the baseline itself.
const (
	OpenSite        ID = "open-site"
	UnsupportedCall ID = "unsupported-call"
	StaleBaseline   ID = "stale-baseline"
)

// Kind describes the findings of one ID.
type Kind struct {
	ID ID
	// Category is "missing", "broken", "feature", "substitution", "site" or "baseline".
	Category string
	// Title says in a few words what is wrong.
	Title string
}

// Kinds lists every ID, in the order of the manual.
func Kinds() []Kind {
	return []Kind{
		{MissingReflection, "missing", "A class or member is not registered for reflection"},
		{MissingJNI, "missing", "A class or member is not registered for JNI"},
		{MissingProxy, "missing", "A dynamic proxy is not registered"},
		{MissingResource, "missing", "A resource is not included"},
		{MissingBundle, "missing", "A resource bundle is not included"},
		{MissingSerialization, "missing", "A class is not registered for serialization"},
		{MissingOption, "missing", "A builder option is not set"},
		{MissingPredefined, "missing", "A class that a rule names is not predefined"},
		{BlockedEntry, "missing", "An exclude or the deny list keeps out something that is needed"},
		{InvalidJSON, "broken", "A metadata file is not strict JSON"},
		{InvalidSchema, "broken", "A required key is missing, or a value has the wrong type"},
		{InvalidValue, "broken", "A glob, pattern or name is malformed"},
		{UnknownKey, "broken", "A key is misspelt or unknown"},
		{IneffectiveKey, "broken", "A key or entry has no effect"},
		{BuilderDefect, "broken", "Some GraalVM versions mishandle an entry"},
		{UncheckedRegex, "broken", "A pattern needs Java's regex engine and was not checked"},
		{UnreadableFile, "broken", "A metadata file is missing or cannot be read"},
		{MisspeltFile, "broken", "A metadata file has a name that native-image does not look for"},
		{MisplacedFile, "broken", "A metadata file is in a folder that native-image does not read"},
		{InvalidArgs, "broken", "native-image refuses an option in Args"},
		{AbsentClass, "broken", "An entry names a class that does not exist"},
		{AbsentMember, "broken", "An entry names a member that does not exist"},
		{TestClass, "broken", "An entry names a test class"},
		{BadPredefined, "broken", "The data of a predefined class is missing or wrong"},
		{InvalidFeature, "feature", "An enabled Feature is absent or cannot be created"},
		{UnusedFeature, "feature", "Nothing enables a Feature"},
		{SubstitutionTarget, "substitution", "The target class of a substitution does not exist"},
		{SubstitutionMember, "substitution", "The target class has no member that matches"},
		{SubstitutionInvalid, "substitution", "A substitution breaks one of GraalVM's rules"},
		{OpenSite, "site", "The target of a dynamic call is not known"},
		{UnsupportedCall, "site", "A call cannot work in a native image"},
		{StaleBaseline, "baseline", "An entry of the baseline matches no finding"},
	}
}
