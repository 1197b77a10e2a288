// labyrinth.com, which a terminal on Windows picks before labyrinth.exe.
// A terminal does not wait for a program with a window. It waits for this, which waits for that.
#include <stdio.h>
#include <wchar.h>
#include <windows.h>

// The program opens the terminal for itself, so it is handed only files and pipes.
static HANDLE redirected(DWORD stream) {
    DWORD mode;
    return GetConsoleMode(GetStdHandle(stream), &mode) ? NULL : GetStdHandle(stream);
}

static BOOL WINAPI leave_ctrl_c_to_the_program(DWORD event) { return TRUE; }

int main(void) {
    static wchar_t program[32768];
    wcscpy(program + GetModuleFileNameW(NULL, program, ARRAYSIZE(program)) - 3, L"exe");
    STARTUPINFOW start = {
        .cb = sizeof start,
        .dwFlags = STARTF_USESTDHANDLES,
        .hStdInput = redirected(STD_INPUT_HANDLE),
        .hStdOutput = redirected(STD_OUTPUT_HANDLE),
        .hStdError = redirected(STD_ERROR_HANDLE),
    };
    PROCESS_INFORMATION started;
    DWORD status = 1;
    SetConsoleCtrlHandler(leave_ctrl_c_to_the_program, TRUE);
    wchar_t *arguments = GetCommandLineW();
    if (CreateProcessW(program, arguments, 0, 0, TRUE, DETACHED_PROCESS, 0, 0, &start, &started)) {
        WaitForSingleObject(started.hProcess, INFINITE);
        GetExitCodeProcess(started.hProcess, &status);
    } else {
        fputws(L"labyrinth.exe cannot be started; unpack the whole archive again\n", stderr);
    }
    return status;
}
