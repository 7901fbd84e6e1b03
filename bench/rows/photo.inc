CALL_ROW("photo/NL-means", clv_fast_nl_means_denoising, fastNlMeansDenoising, IN(gray), dst, 10, 7, 21)
CALL_ROW("more/NL-means colored", clv_fast_nl_means_denoising_colored, fastNlMeansDenoisingColored, IN(bgr), dst, 10, 10, 7, 21)
