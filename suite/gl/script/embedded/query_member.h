static void query_member(int program, int storage, const char *name, int property, int *answer)
{
    *answer = member_property(program, storage, name, property);
}
