#include <jni.h>

static int gusts;

JNIEXPORT jint JNICALL Java_acme_wind_WindPlugin_gust(JNIEnv *env, jclass type) {
    return __atomic_add_fetch(&gusts, 1, __ATOMIC_SEQ_CST);
}
