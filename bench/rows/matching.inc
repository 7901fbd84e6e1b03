#define MATCH_ROW(name, norm, query, train) \
    ROW(name, \
        ({ static clv_dmatch *found; clv_bf_matcher *matcher; clv_free(found); check(clv_bf_matcher_new(CLV_##norm, false, &matcher)); \
           clv_status status = clv_bf_matcher_match_given(matcher, IN(query), IN(train), &found, &last_match_count, NULL); \
           last_matches = found; clv_bf_matcher_release(matcher); status; }), \
        ({ static std::vector<DMatch> found; BFMatcher(norm).match(IN(query), IN(train), found); \
           last_matches = reinterpret_cast<const clv_dmatch *>(found.data()), last_match_count = found.size(); }))
MATCH_ROW("features2d/match Hamming", NORM_HAMMING, orb, orb2)
MATCH_ROW("features2d/match L2", NORM_L2, sift, sift2)
