/* Stands in for a Windows library that Wine 8 lacks. Modules written in Rust, such as
   pydantic-core, take their random numbers from it. */

#include <windows.h>

#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) {
    return RtlGenRandom(data, (ULONG)size);
}
