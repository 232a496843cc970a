package lint;

import com.oracle.svm.core.annotate.AutomaticFeature;
import java.util.List;
import org.graalvm.nativeimage.hosted.Feature;

class Idle implements Feature {
    public void beforeAnalysis(BeforeAnalysisAccess access) { throw new IllegalStateException("Idle has run"); }
}

class Requiring implements Feature {
    public List<Class<? extends Feature>> getRequiredFeatures() { return List.of(Idle.class); }
}

@AutomaticFeature
class Automatic implements Feature {}

abstract class Unfinished implements Feature {}

class Demanding implements Feature {
    Demanding(int size) {}
}
