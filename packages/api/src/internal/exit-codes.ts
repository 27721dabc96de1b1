/** How the server tells the command that the data is from a newer version. It is `EX_DATAERR` of sysexits.h. */
export const NEWER_DATA_EXIT_CODE = 65;
