/* Preloaded, this makes a local disk behave as network file systems do.
 *
 *   FLOCK_ERROR   flock fails with this errno. With 0 it succeeds, and excludes nobody.
 *   SYNC_ERROR    fsync of a directory fails with this errno.
 *   UNSEEN        files of this name cannot be opened, as when NFS remembers that they were missing.
 */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define REAL(name) ((__typeof__(&name))dlsym(RTLD_NEXT, #name))

static int fail_with(int code) {
  errno = code;
  return code ? -1 : 0;
}

int flock(int file, int operation) {
  const char *code = getenv("FLOCK_ERROR");
  return code ? fail_with(atoi(code)) : REAL(flock)(file, operation);
}

int fsync(int file) {
  const char *code = getenv("SYNC_ERROR");
  struct stat status;
  if (code && fstat(file, &status) == 0 && S_ISDIR(status.st_mode)) return fail_with(atoi(code));
  /* A server's delay gives races time to show. */
  usleep(2000);
  return REAL(fsync)(file);
}

int open64(const char *path, int flags, ...) {
  va_list rest;
  va_start(rest, flags);
  mode_t mode = flags & O_CREAT ? va_arg(rest, mode_t) : 0;
  va_end(rest);
  const char *unseen = getenv("UNSEEN");
  return unseen && strcmp(basename(path), unseen) == 0 ? fail_with(ENOENT) : REAL(open64)(path, flags, mode);
}
