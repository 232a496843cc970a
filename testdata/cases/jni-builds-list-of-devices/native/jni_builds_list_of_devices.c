#include <jni.h>

JNIEXPORT jobject JNICALL Java_cases_jni_1builds_1list_1of_1devices_Main_devices(JNIEnv *env, jclass self, jint count)
{
    (void) self;
    jclass list_class = (*env)->FindClass(env, "java/util/ArrayList");
    if (list_class == NULL)
        return NULL;
    jmethodID init = (*env)->GetMethodID(env, list_class, "<init>", "()V");
    if (init == NULL)
        return NULL;
    jmethodID add = (*env)->GetMethodID(env, list_class, "add", "(Ljava/lang/Object;)Z");
    if (add == NULL)
        return NULL;
    jclass device = (*env)->FindClass(env, "cases/jni_builds_list_of_devices/Main$Device");
    if (device == NULL)
        return NULL;
    jmethodID on_bus = (*env)->GetStaticMethodID(env, device, "onBus", "(I)Lcases/jni_builds_list_of_devices/Main$Device;");
    if (on_bus == NULL)
        return NULL;
    jobject list = (*env)->NewObject(env, list_class, init);
    for (jint bus = 0; list != NULL && bus < count; bus++)
        (*env)->CallBooleanMethod(env, list, add, (*env)->CallStaticObjectMethod(env, device, on_bus, bus));
    return list;
}
