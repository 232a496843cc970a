#include <jni.h>

#define STATE "cases/jni_peer_handle_and_enum/Main$State"

JNIEXPORT jobject JNICALL Java_cases_jni_1peer_1handle_1and_1enum_Main_00024Peer_open(JNIEnv *env, jobject self)
{
    jfieldID handle = (*env)->GetFieldID(env, (*env)->GetObjectClass(env, self), "handle", "J");
    if (handle == NULL)
        return NULL;
    (*env)->SetLongField(env, self, handle, 77);

    jclass state = (*env)->FindClass(env, STATE);
    if (state == NULL)
        return NULL;
    jfieldID open = (*env)->GetStaticFieldID(env, state, "OPEN", "L" STATE ";");
    return open == NULL ? NULL : (*env)->GetStaticObjectField(env, state, open);
}
