package lint;

import com.oracle.svm.core.annotate.*;
import com.oracle.svm.core.annotate.RecomputeFieldValue.Kind;
import java.util.function.BooleanSupplier;

// Each test takes one or two of these classes.

@TargetClass(Engine.class)
final class Sound {
    @Alias int speed;
    @Alias @RecomputeFieldValue(kind = Kind.FromAlias) static int count = 4;
    @Inject @RecomputeFieldValue(kind = Kind.Reset) Object cache;

    @Substitute @TargetElement(name = "run") String replacement(int times) { return "substituted " + count; }
}

@TargetClass(className = "lint.Engine", innerClass = "Part")
final class SoundInner {
    @Delete native void turn();
}

@TargetClass(className = "optional.Library", onlyWith = Never.class)
final class SwitchedOff {}

final class Never implements BooleanSupplier {
    public boolean getAsBoolean() { return false; }
}

@TargetClass(className = "lint.Motor")
final class AbsentTarget {}

@TargetClass
final class NoTarget {}

@TargetClass(value = Engine.class, className = "lint.Engine")
final class TwoTargets {}

@TargetClass(Engine.class)
class NotFinal {}

@TargetClass(value = Engine.class, onlyWith = Machine.class)
final class OddCondition {}

@Delete @Substitute @TargetClass(Engine.class)
final class DeletedAndReplaced {}

@Substitute @TargetClass(Engine.class)
final class ReplacesSubclass {}

@TargetClass(Engine.class)
final class OtherParameters {
    @Substitute String run(long times) { return ""; }
}

@TargetClass(Engine.class)
final class OtherResult {
    @Substitute Object run(int times) { return ""; }
}

@TargetClass(Engine.class)
final class OtherStaticness {
    @Substitute static String run(int times) { return ""; }
}

@TargetClass(Engine.class)
final class Inherited {
    @Alias native void start();
}

@TargetClass(Engine.class)
final class DeletesNothing {
    @Delete native void stop();
}

@TargetClass(Engine.class)
final class Helper {
    static int twice(int n) { return 2 * n; }
}

@TargetClass(Engine.class)
final class Rival {
    @Substitute String run(int times) { return ""; }
}

@TargetClass(Engine.class)
final class AbsentField {
    @Alias int pace;
}

@TargetClass(Engine.class)
final class OtherFieldType {
    @Alias long speed;
}

@TargetClass(Engine.class)
final class PlainField {
    int extra;
}

@TargetClass(Engine.class)
final class FinalAlias {
    @Alias final int speed = 0;
}

@TargetClass(Engine.class)
final class IgnoredValue {
    @Alias static int count = 4;
}

@TargetClass(Engine.class)
final class StaticInjection {
    @Inject static int extra;
}

@TargetClass(Engine.class)
final class InstanceFromAlias {
    @Alias @RecomputeFieldValue(kind = Kind.FromAlias) int speed;
}

@TargetClass(Engine.class)
final class OffsetOfNothing {
    @Alias @RecomputeFieldValue(kind = Kind.FieldOffset, name = "pace") static int count;
}

@TargetClass(Engine.class)
final class OddAccessors {
    @Alias @InjectAccessors(LongSpeed.class) int speed;
}

final class LongSpeed {
    static long get(Engine engine) { return 1; }
}

@TargetClass(Engine.class)
final class WithLambda {
    @Substitute String run(int times) { return ((java.util.function.Supplier<String>) () -> "").get(); }
}
