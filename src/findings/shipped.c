// The known list that is built in.
#include "base/embed.h"
#include "findings/folder.h"

EMBED(shipped_list, "corpus/known.jsonl");

bool folder_read_shipped(FindingsFolder *folder, Error *error) {
  return folder_parse_known(folder, "the built-in list", str_of(shipped_list), error);
}
