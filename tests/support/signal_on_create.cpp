// usage: signal_on_create NUMBER PROGRAM [ARGUMENT...]
// Becomes that program, which the kernel sends that signal at the very moment it creates a file here.
#include <fcntl.h>
#include <sys/inotify.h>
#include <unistd.h>

#include <cstdio>
#include <string>

int main(int argc, char** argv) {
    const int watch = inotify_init();
    if (argc > 2 && inotify_add_watch(watch, ".", IN_CREATE) >= 0 && fcntl(watch, F_SETFL, O_ASYNC) == 0 &&
        fcntl(watch, F_SETOWN, getpid()) == 0 && fcntl(watch, F_SETSIG, std::stoi(argv[1])) == 0)
        execv(argv[2], argv + 2);
    std::perror("signal_on_create");
    return 1;
}
