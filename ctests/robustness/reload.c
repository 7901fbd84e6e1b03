// Loads, uses and unloads the plug-in that it is given, several times. It is not linked to clvision itself.
#include <dlfcn.h>
#include <stdio.h>

int main(int count, char **arguments) {
    for (int round = 0; round < 3; round++) {
        void *plugin = dlopen(arguments[count - 1], RTLD_NOW);
        if (!plugin) return puts(dlerror()), 1;
        ((void (*)(void))dlsym(plugin, "work"))();
        if (dlclose(plugin)) return 1;
    }
    return 0;
}
