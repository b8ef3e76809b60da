#include "run/workers.h"

#include "base/memory.h"
#include "base/output.h"
#include "base/signals.h"

#include <errno.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { WAIT_MILLISECONDS = 100 };

size_t workers_cores(void)
{
    cpu_set_t cores;
    const long count = sched_getaffinity(0, sizeof cores, &cores) == 0
                           ? CPU_COUNT(&cores)
                           : sysconf(_SC_NPROCESSORS_ONLN);
    return count < 1 ? 1 : count > MOST_WORKERS ? MOST_WORKERS : (size_t)count;
}

Workers workers_new(size_t count, WorkerTask *task, const void *context, size_t result_size)
{
    return (Workers){task,
                     context,
                     result_size,
                     memory_zeroed(count, sizeof(Worker)),
                     memory_zeroed(count, sizeof(struct pollfd)),
                     .count = count};
}

/* Returns its status. */
static int dismiss(Worker *worker)
{
    int status = 0;
    kill(worker->process, SIGKILL);
    waitpid(worker->process, &status, 0);
    close(worker->socket);
    *worker = (Worker){0};
    return status;
}

void workers_free(Workers *workers)
{
    for (size_t i = 0; i < workers->count; i++)
        if (workers->workers[i].process)
            dismiss(&workers->workers[i]);
    free(workers->workers);
    free(workers->polls);
    *workers = (Workers){0};
}

static bool receive(int socket, void *bytes, size_t size)
{
    for (ssize_t got; size > 0; size -= (size_t)got, bytes = (char *)bytes + got)
        if ((got = recv(socket, bytes, size, 0)) <= 0)
            return false;
    return true;
}

/* The parent alone heeds the signals that end a run, and owns the files. */
_Noreturn static void work(const Workers *workers, int socket, pid_t parent)
{
    signals_ignore_endings();
    output_disown_drafts();
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    for (int inherited = STDERR_FILENO + 1; inherited < socket; inherited++)
        close(inherited);
    void *result = memory_zeroed(1, workers->result_size);
    for (uint64_t number; getppid() == parent && receive(socket, &number, sizeof number);) {
        workers->task(workers->context, number, memset(result, 0, workers->result_size));
        if (send(socket, result, workers->result_size, MSG_NOSIGNAL) < 0)
            break;
    }
    _exit(EXIT_SUCCESS);
}

static bool hire(const Workers *workers, Worker *worker)
{
    int sockets[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, sockets) != 0)
        return false;
    const pid_t parent = getpid();
    fflush(NULL);
    const pid_t process = fork();
    if (process == 0)
        work(workers, sockets[1], parent);
    const int failure = errno;
    close(sockets[1]);
    if (process < 0)
        close(sockets[0]);
    else
        *worker = (Worker){.process = process, .socket = sockets[0]};
    errno = failure;
    return process > 0;
}

bool workers_give(Workers *workers, uint64_t number, bool *given, Error *error)
{
    Worker *worker = workers->workers;
    while (worker->busy)
        worker++;
    *given = worker->process || hire(workers, worker);
    if (!*given) {
        *worker = workers->workers[--workers->count];
        return workers->count > 0 || error_set(error, "cannot start a run: %s", strerror(errno));
    }
    /* If this fails the worker is dead, which the wait will find. */
    send(worker->socket, &number, sizeof number, MSG_NOSIGNAL);
    worker->busy = true;
    worker->number = number;
    workers->busy++;
    return true;
}

WaitResult workers_wait(Workers *workers, uint64_t *number, void *result, Error *error)
{
    for (size_t i = 0; i < workers->count; i++)
        workers->polls[i] =
            (struct pollfd){workers->workers[i].busy ? workers->workers[i].socket : -1, POLLIN, 0};
    if (poll(workers->polls, workers->count, WAIT_MILLISECONDS) <= 0)
        return WAIT_NOTHING;
    /* The oldest task first, so that none is kept waiting. */
    Worker *worker = NULL;
    for (size_t i = 0; i < workers->count; i++)
        if (workers->polls[i].revents && (!worker || workers->workers[i].number < worker->number))
            worker = &workers->workers[i];
    if (!worker)
        return WAIT_NOTHING;
    *number = worker->number;
    worker->busy = false;
    workers->busy--;
    if (receive(worker->socket, result, workers->result_size))
        return WAIT_RESULT;
    const int status = dismiss(worker);
    error_set(error, "its process ended early: %s",
              WIFSIGNALED(status) ? strsignal(WTERMSIG(status))
                                  : "it gave up, as it does with no memory left");
    return WAIT_LOST;
}
