#include "suite/report/folder/claim.h"

#include "suite/util/digest.h"
#include "suite/util/files.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>

/* The bytes of the file that are locked. Unlike flock(), these locks do not pass to workers. */
enum { BYTE_JOINED, BYTE_SHARE, BYTE_FIRST_SHARD, BYTE_FIRST_REPORT = 1 << 20 };

static int file = -1;

/* A length of 0 means all. A file system that has no locks must not cost the run. */
static bool lock(short type, off_t start, off_t length)
{
    const struct flock range = {.l_type = type, .l_start = start, .l_len = length};
    return fcntl(file, F_SETLK, &range) == 0 || (errno != EAGAIN && errno != EACCES);
}

bool claim_folder(const char *folder, Claim claim, int shard, Text *error)
{
    if (!make_folders(folder, error))
        return false;
    SCOPED_TEXT path = text_of("%s/.lock", folder);
    file = open(path.data, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (file < 0)
        return refuse(error, "cannot write %s: %s\n", path.data, strerror(errno));
    const bool claimed = claim == CLAIM_ALL     ? lock(F_WRLCK, 0, 0)
                         : claim == CLAIM_SHARD ? lock(F_WRLCK, BYTE_FIRST_SHARD + shard, 1)
                                                : lock(F_RDLCK, BYTE_SHARE, 1);
    return claimed || refuse(error, "another run is using %s: give each its own --out", folder);
}

bool claim_report(const char *folder, const char *path, Text *error)
{
    uint32_t digest = EMPTY_DIGEST;
    for (const char *at = path; *at; at++)
        digest = digest_integer(digest, (unsigned char)*at);
    return lock(F_WRLCK, BYTE_FIRST_REPORT + digest, 1) ||
           refuse(error, "another shard in %s is writing %s: give each its own", folder, path);
}

bool join_other_parts(void)
{
    struct flock other = {.l_type = F_WRLCK, .l_start = BYTE_JOINED, .l_len = 1};
    const bool found = fcntl(file, F_GETLK, &other) == 0 && other.l_type != F_UNLCK;
    lock(F_RDLCK, BYTE_JOINED, 1);
    return found;
}
