/* For a watch.c that needs registers' values. They are exact only with one instruction in each translation. */

/* What follows `label` in the register dump. */
static const char *dumped(const char *label) {
  static char text[2048];
  FILE *out = fmemopen(text, sizeof text, "w");
  cpu_dump_state(qemu_get_cpu(0), out, 0);
  fclose(out);
  return strstr(text, label) + strlen(label);
}
