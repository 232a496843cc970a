package classfile

import "fmt"

// MaxNesting is how deeply annotation values and generic types may nest. Both
// are read by recursion, and Go cannot recover from a stack overflow. The
// deepest real cases, Scala's type-level lists, reach a few hundred levels.
const MaxNesting = 1000

const (
	// MaxAnnotationSize is the most memory that the annotations of one class may
	// take once decoded. Three bytes can stand for a text of 64 KiB, millions of
	// times. Even Scala's and Kotlin's, which describe the whole class, are far smaller.
	MaxAnnotationSize = 64 << 20

	// decodedSize is about what a Value, or an Annotation, takes without its texts.
	decodedSize = 100

	// longText is longer than the name of any real class.
	longText = 256
)

// An annotationReader reads the annotations in one attribute after another, and
// counts what they would take once decoded.
type annotationReader struct {
	reader
	class *Class
	size  int
}

// charge counts more bytes, and fails once there are too many.
func (r *annotationReader) charge(size int) {
	if r.size += size; r.size > MaxAnnotationSize {
		r.tooLarge()
	}
}

func (r *annotationReader) tooLarge() {
	r.fail(r.pos, fmt.Sprintf("the annotations are too large: decoded, they take more than %d MiB", MaxAnnotationSize>>20))
}

// textIndex reads the pool index of a text, and charges for the text.
func (r *annotationReader) textIndex() uint16 {
	i := r.u16()
	r.charge(len(r.class.UTF8(i)))
	return i
}

// A textTable decodes the texts in one attribute. Each of its 65,535 rows can point
// at the same long text, so it decodes such a text only once.
type textTable struct{ long map[uint16]string }

func (t *textTable) text(c *Class, i uint16) string {
	raw := c.UTF8(i)
	if len(raw) <= longText {
		return Decode(raw)
	}
	if t.long == nil {
		t.long = map[uint16]string{}
	}
	if t.long[i] == "" {
		t.long[i] = Decode(raw)
	}
	return t.long[i]
}

func (t *textTable) className(c *Class, i uint16) string { return t.text(c, c.classText(i)) }
