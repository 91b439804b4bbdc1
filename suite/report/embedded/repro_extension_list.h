#define has_extension(name) strstr(GL(char *, glGetString, int)(0x1F03 /* EXTENSIONS */), name)
