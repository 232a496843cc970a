package report

import "reachgen/scanner/finding"

// help says what a kind of finding does to a build or an image, and how one is put right in general.
func help(id finding.ID) (effect, remedy string) {
	const generate = "Run reachgen generate and put its output on the image's class path, or add the entries to your own metadata."
	switch id {
	case finding.MissingReflection:
		return "In the image, the lookup throws, or a listing of members silently leaves this one out.", generate
	case finding.MissingJNI:
		return "In the image, native code cannot find the class, method or field.", generate
	case finding.MissingProxy:
		return "An image cannot make a proxy class at run time, so each list of interfaces must be registered, in order.", generate
	case finding.MissingResource:
		return "The image does not hold the file, so getResource and getResourceAsStream return null.", generate
	case finding.MissingBundle:
		return "In the image, ResourceBundle.getBundle throws or falls back to another locale.", generate
	case finding.MissingSerialization:
		return "In the image, writing or reading an object of this class throws.", generate
	case finding.MissingOption:
		return "The program uses something, such as a URL protocol or a charset, that native-image leaves out by default.",
			"Run reachgen generate, or add the option to Args in native-image.properties."
	case finding.MissingPredefined:
		return "An image can define a class from bytes only if it was given those bytes when it was built.", generate
	case finding.BlockedEntry:
		return "A resource exclude or the serialization deny list wins over every entry that registers the same thing.",
			"Narrow or remove the exclude or the denial."
	case finding.InvalidJSON:
		return "The file cannot be parsed as strict JSON.", "Correct the syntax at the line and column given."
	case finding.InvalidSchema:
		return "The file is JSON, but not in the form that native-image reads.", "Add the key, or give the value the type that the message names."
	case finding.InvalidValue:
		return "native-image refuses the value, or it can never match anything.", "Correct the glob, pattern or name."
	case finding.UnknownKey:
		return "native-image does not know the key, so what it was meant to register is not registered.", "Correct its spelling, or remove it."
	case finding.IneffectiveKey:
		return "The key or entry is well-formed but registers nothing.", "Rewrite it as the message says, or remove it."
	case finding.BuilderDefect:
		return "The entry is valid, but some versions of native-image crash on it or misread it.", "Use the spelling that the fix gives."
	case finding.UncheckedRegex:
		return "The pattern uses syntax that only Java's regex engine has, so the check counts it as covering nothing.",
			"Rewrite it in plainer syntax, or as a glob."
	case finding.UnreadableFile:
		return "A metadata file that is listed or named in Args could not be read.", "Restore the file, or correct the path to it."
	case finding.MisspeltFile:
		return "native-image finds metadata by file name, and passes over any other name in silence.", "Rename the file."
	case finding.MisplacedFile:
		return "native-image reads metadata below META-INF/native-image, and elsewhere only if an option names it.", "Move the file there."
	case finding.InvalidArgs:
		return "An option in native-image.properties would fail the build of the image.", "Correct or remove the option."
	case finding.AbsentClass:
		return "The class is neither on the class path nor in the JDK. If it was renamed, the new name may be unregistered.",
			"Correct the name, or remove the entry."
	case finding.AbsentMember:
		return "The class has no such method, constructor or field. If it was changed, the new one may be unregistered.",
			"Correct the name and parameter types, or remove the entry."
	case finding.TestClass:
		return "A tracing agent that runs with the tests also records the tests' own classes.", "Remove the entry."
	case finding.BadPredefined:
		return "Each predefined class needs a file of class data that is named after its hash.", "Restore the file, or record the class again."
	case finding.InvalidFeature:
		return "native-image fails the build if it cannot create a class that --features names.",
			"Name a concrete class that implements Feature and has a constructor without parameters."
	case finding.UnusedFeature:
		return "A Feature that is not enabled never runs, so it registers nothing.", "Add --features with its name to Args in native-image.properties."
	case finding.SubstitutionTarget:
		return "@TargetClass names a class that is absent, often since an upgrade of a dependency.",
			"Correct the target, or guard the substitution with onlyWith."
	case finding.SubstitutionMember:
		return "A member of a substitution must match one of its target class in name and signature.",
			"Make it match the version of the target that is on the class path."
	case finding.SubstitutionInvalid:
		return "native-image fails the build on a substitution that breaks its rules.", "Change the class or member as the message says."
	case finding.OpenSite:
		return "The scan could not tell what this call looks up, so metadata for it may be missing.",
			"Name what it needs in a rule in reachgen.yaml."
	case finding.UnsupportedCall:
		return "No metadata can make this call work in an image.", "Do the work at build time, or keep the call from running in an image."
	case finding.StaleBaseline:
		return "The finding is gone, and its entry would hide it if it came back.", "Remove the entry from the baseline."
	}
	return "", ""
}
