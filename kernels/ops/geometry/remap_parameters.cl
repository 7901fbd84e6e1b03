#define MAPPING INPUT(map1), INPUT(map2), int is_relative
#define PASS_MAPPING PASS(map1), PASS(map2), is_relative
