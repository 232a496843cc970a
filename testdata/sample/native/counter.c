#include <jni.h>

JNIEXPORT void JNICALL Java_sample_Counter_count(JNIEnv *env, jobject self, jint last)
{
    jmethodID on_number = (*env)->GetMethodID(env, (*env)->GetObjectClass(env, self), "onNumber", "(I)V");
    for (jint number = 1; number <= last && !(*env)->ExceptionCheck(env); number++)
        (*env)->CallVoidMethod(env, self, on_number, number);
}
