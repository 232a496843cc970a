#include <jni.h>

static jfieldID size_field;
static jfieldID owner_field;

JNIEXPORT jint JNICALL JNI_OnLoad(JavaVM *vm, void *reserved)
{
    JNIEnv *env;
    (void) reserved;
    if ((*vm)->GetEnv(vm, (void **) &env, JNI_VERSION_1_8) != JNI_OK)
        return JNI_ERR;
    jclass stat = (*env)->FindClass(env, "cases/jni_onload_cached_fields/Main$Stat");
    if (stat == NULL)
        return JNI_ERR;
    size_field = (*env)->GetFieldID(env, stat, "size", "J");
    if (size_field == NULL)
        return JNI_ERR;
    owner_field = (*env)->GetFieldID(env, stat, "owner", "Ljava/lang/String;");
    return owner_field == NULL ? JNI_ERR : JNI_VERSION_1_8;
}

JNIEXPORT void JNICALL Java_cases_jni_1onload_1cached_1fields_Main_stat(JNIEnv *env, jclass self, jobject into)
{
    (void) self;
    (*env)->SetLongField(env, into, size_field, 4096);
    (*env)->SetObjectField(env, into, owner_field, (*env)->NewStringUTF(env, "daemon"));
}
