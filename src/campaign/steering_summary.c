// The "coverage" of summary.json.
#include "base/file.h"
#include "campaign/steering_state.h"

// The last point is always the present. It stays once it is a twentieth later than the one before.
static void add_point(json_t *points, double seconds, uint64_t cases, size_t reached) {
  size_t count = json_array_size(points);
  if (count >= 2) {
    double last = json_number_value(json_object_get(json_array_get(points, count - 1), "seconds"));
    double before =
        json_number_value(json_object_get(json_array_get(points, count - 2), "seconds"));
    if (last < 1.05 * before + 1)
      json_array_remove(points, count - 1);
  }
  json_array_append_new(points,
                        json_pack("{sfsIsI}", "seconds", (double)(int64_t)(seconds * 10) / 10,
                                  "cases", (json_int_t)cases, "reached", (json_int_t)reached));
}

void steering_summarise(Steering *steering, json_t *summary, double seconds, bool with_focus) {
  size_t count = coverage_binary_count(steering->coverage);
  if (count == 0 && !steering->has_focus)
    return;
  if (!json_object_get(summary, "coverage"))
    json_object_set_new(summary, "coverage", json_pack("{s[]}", "over_time"));
  json_t *json = json_object_get(summary, "coverage");
  json_t *binaries = json_array();
  size_t blocks = 0;
  size_t reached = 0;
  for (size_t i = 0; i < count; i++) {
    const CoveredBinary *binary = coverage_binary(steering->coverage, i);
    size_t own = binary->reached;
    json_array_append_new(
        binaries, json_pack("{sosIsI}", "name", json_text(file_base_name(binary->path)), "blocks",
                            (json_int_t)binary->blocks, "reached", (json_int_t)own));
    blocks += binary->blocks;
    reached += own;
  }
  json_put_count(json, "blocks", blocks);
  json_put_count(json, "reached", reached);
  json_object_set_new(json, "binaries", binaries);
  add_point(json_object_get(json, "over_time"), seconds, json_get_count(summary, "cases"), reached);
  pthread_mutex_lock(&steering->mutex);
  json_put_count(json, "kept", steering->kept);
  if (steering->has_focus && with_focus)
    json_object_set_new(json, "focus", focus_json(&steering->aim.focus, steering->coverage));
  pthread_mutex_unlock(&steering->mutex);
}
