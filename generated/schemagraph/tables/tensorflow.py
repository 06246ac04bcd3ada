"""Op definitions, generated from TensorFlow's registry. Do not edit."""
from math import inf
from typing import Any
_0 = ('error_msg', 'string', False, False, '', None, None,)
_1 = ('exit_without_error', 'bool', False, False, False, None, None,)
_2 = (_0, _1,)
_3 = ('x', 'T', None, '',)
_4 = (_3,)
_5 = ('y', 'T', None, '',)
_6 = (_5,)
_7 = ('bfloat16', 'float16', 'float32', 'float64', 'int8', 'int16', 'int32', 'int64',)
_8 = ('T', 'dtype', False, True, None, _7, None,)
_9 = (_8,)
_10 = ('inputs', 'T', None, 'N',)
_11 = (_10,)
_12 = ('sum', 'T', None, '',)
_13 = (_12,)
_14 = ('N', 'int', False, True, None, None, 1,)
_15 = ('float32', 'float64', 'int32', 'uint8', 'int16', 'int8', 'complex64', 'int64', 'qint8', 'quint8', 'qint32', 'bfloat16', 'qint16', 'quint16', 'uint16', 'complex128', 'float16', 'uint32', 'uint64',)
_16 = ('T', 'dtype', False, True, None, _15, None,)
_17 = ('shape', 'shape', False, True, None, None, None,)
_18 = (_14, _16, _17,)
_19 = ('bfloat16', 'float16', 'float32', 'float64', 'complex64', 'complex128',)
_20 = ('T', 'dtype', False, True, None, _19, None,)
_21 = (_20,)
_22 = (_3, _5,)
_23 = ('z', 'T', None, '',)
_24 = (_23,)
_25 = ('bfloat16', 'float16', 'float32', 'float64', 'uint8', 'int8', 'int16', 'int32', 'int64', 'complex64', 'complex128', 'string',)
_26 = ('T', 'dtype', False, True, None, _25, None,)
_27 = (_26,)
_28 = ('sparse_indices', '', 'int64', '',)
_29 = ('sparse_values', 'T', None, '',)
_30 = ('sparse_shape', '', 'int64', '',)
_31 = (_28, _29, _30,)
_32 = ('sparse_handles', '', 'int64', '',)
_33 = (_32,)
_34 = ('T', 'dtype', False, True, None, None, None,)
_35 = ('container', 'string', False, False, '', None, None,)
_36 = ('shared_name', 'string', False, False, '', None, None,)
_37 = (_34, _35, _36,)
_38 = ('float32', 'float64', 'int32', 'uint8', 'int16', 'int8', 'complex64', 'int64', 'qint8', 'quint8', 'qint32', 'bfloat16', 'qint16', 'quint16', 'uint16', 'complex128', 'float16', 'uint32', 'uint64', 'variant',)
_39 = ('T', 'dtype', False, True, None, _38, None,)
_40 = (_14, _39,)
_41 = ('sparse_handle', '', 'int64', '',)
_42 = (_41,)
_43 = ('bfloat16', 'float16', 'float32', 'float64', 'uint8', 'uint16', 'uint32', 'uint64', 'int8', 'int16', 'int32', 'int64', 'complex64', 'complex128',)
_44 = ('T', 'dtype', False, True, None, _43, None,)
_45 = (_44,)
_46 = ('images', 'T', None, '',)
_47 = ('contrast_factor', '', 'float32', '',)
_48 = ('min_value', '', 'float32', '',)
_49 = ('max_value', '', 'float32', '',)
_50 = (_46, _47, _48, _49,)
_51 = ('output', '', 'float32', '',)
_52 = (_51,)
_53 = ('uint8', 'int8', 'int16', 'int32', 'int64', 'float32', 'float64',)
_54 = ('T', 'dtype', False, True, None, _53, None,)
_55 = (_54,)
_56 = (_46, _47,)
_57 = ('output', 'T', None, '',)
_58 = (_57,)
_59 = ('float16', 'float32',)
_60 = ('T', 'dtype', False, False, 'float32', _59, None,)
_61 = (_60,)
_62 = ('delta', '', 'float32', '',)
_63 = (_46, _62,)
_64 = ('scale', '', 'float32', '',)
_65 = (_46, _64,)
_66 = ('input', '', 'bool', '',)
_67 = ('reduction_indices', 'Tidx', None, '',)
_68 = (_66, _67,)
_69 = ('output', '', 'bool', '',)
_70 = (_69,)
_71 = ('keep_dims', 'bool', False, False, False, None, None,)
_72 = ('int32', 'int64',)
_73 = ('Tidx', 'dtype', False, False, 'int32', _72, None,)
_74 = (_71, _73,)
_75 = ('true_classes', '', 'int64', '',)
_76 = (_75,)
_77 = ('sampled_candidates', '', 'int64', '',)
_78 = ('true_expected_count', '', 'float32', '',)
_79 = ('sampled_expected_count', '', 'float32', '',)
_80 = (_77, _78, _79,)
_81 = ('num_true', 'int', False, True, None, None, 1,)
_82 = ('num_sampled', 'int', False, True, None, None, 1,)
_83 = ('unique', 'bool', False, True, None, None, None,)
_84 = ('seed', 'int', False, False, 0, None, None,)
_85 = ('seed2', 'int', False, False, 0, None, None,)
_86 = (_81, _82, _83, _84, _85,)
_87 = ('input', 'T', None, '',)
_88 = ('group_assignment', '', 'int32', '',)
_89 = (_87, _88,)
_90 = ('float32', 'float64', 'int32', 'uint8', 'int16', 'int8', 'complex64', 'int64', 'qint8', 'quint8', 'qint32', 'bfloat16', 'qint16', 'quint16', 'uint16', 'complex128', 'float16', 'uint32', 'uint64', 'bool',)
_91 = ('T', 'dtype', False, True, None, _90, None,)
_92 = ('concat_dimension', 'int', False, True, None, None, None,)
_93 = ('split_dimension', 'int', False, True, None, None, None,)
_94 = ('split_count', 'int', False, True, None, None, None,)
_95 = (_91, _92, _93, _94,)
_96 = (_87,)
_97 = ('output', 'Tout', None, '',)
_98 = (_97,)
_99 = ('complex64', 'complex128',)
_100 = ('T', 'dtype', False, False, 'complex64', _99, None,)
_101 = ('float32', 'float64',)
_102 = ('Tout', 'dtype', False, False, 'float32', _101, None,)
_103 = (_100, _102,)
_104 = ('table_handle', '', 'resource', '',)
_105 = (_104,)
_106 = ('key_dtype', 'dtype', False, True, None, None, None,)
_107 = ('value_dtype', 'dtype', False, True, None, None, None,)
_108 = (_106, _107,)
_109 = ('handle', '', 'resource', '',)
_110 = ('deleter', '', 'variant', '',)
_111 = (_109, _110,)
_112 = ('empty_key', 'key_dtype', None, '',)
_113 = ('deleted_key', 'key_dtype', None, '',)
_114 = (_112, _113,)
_115 = ('value_shape', 'shape', False, False, (), None, None,)
_116 = ('initial_num_buckets', 'int', False, False, 131072, None, None,)
_117 = ('max_load_factor', 'float', False, False, 0.800000011920929, None, None,)
_118 = (_106, _107, _115, _116, _117,)
_119 = (_106, _107, _115,)
_120 = ('seed', '', 'int64', '',)
_121 = ('seed2', '', 'int64', '',)
_122 = (_120, _121,)
_123 = ('reshuffle', '', 'bool', '',)
_124 = (_120, _121, _123,)
_125 = ('values', 'T', None, '',)
_126 = ('indices', '', 'int32', '',)
_127 = (_125, _126,)
_128 = ('k', 'int', False, True, None, None, 0,)
_129 = ('reduction_dimension', 'int', False, False, -1, None, None,)
_130 = ('recall_target', 'float', False, False, 0.949999988079071, None, None,)
_131 = ('is_max_k', 'bool', False, False, True, None, None,)
_132 = ('reduction_input_size_override', 'int', False, False, -1, None, None,)
_133 = ('aggregate_to_topk', 'bool', False, False, True, None, None,)
_134 = ('float16', 'bfloat16', 'float32',)
_135 = ('T', 'dtype', False, True, None, _134, None,)
_136 = (_128, _129, _130, _131, _132, _133, _135,)
_137 = ('z', '', 'bool', '',)
_138 = (_137,)
_139 = ('tolerance', 'float', False, False, 9.999999747378752e-06, None, None,)
_140 = (_16, _139,)
_141 = ('dimension', 'Tidx', None, '',)
_142 = (_87, _141,)
_143 = ('output', 'output_type', None, '',)
_144 = (_143,)
_145 = ('float32', 'float64', 'int32', 'uint8', 'int16', 'int8', 'int64', 'bfloat16', 'uint16', 'float16', 'uint32', 'uint64', 'qint8', 'quint8', 'qint32', 'qint16', 'quint16', 'bool',)
_146 = ('T', 'dtype', False, True, None, _145, None,)
_147 = ('int16', 'int32', 'int64',)
_148 = ('Tidx', 'dtype', False, False, 'int32', _147, None,)
_149 = ('int16', 'uint16', 'int32', 'int64',)
_150 = ('output_type', 'dtype', False, False, 'int64', _149, None,)
_151 = (_146, _148, _150,)
_152 = ('output_type', 'dtype', False, False, 'int64', _72, None,)
_153 = (_146, _73, _152,)
_154 = ('output', '', 'string', '',)
_155 = (_154,)
_156 = ('float32', 'float64', 'int32', 'uint8', 'int16', 'int8', 'int64', 'bfloat16', 'uint16', 'float16', 'uint32', 'uint64', 'complex64', 'complex128', 'bool', 'variant', 'string',)
_157 = ('T', 'dtype', False, True, None, _156, None,)
_158 = ('precision', 'int', False, False, -1, None, None,)
_159 = ('scientific', 'bool', False, False, False, None, None,)
_160 = ('shortest', 'bool', False, False, False, None, None,)
_161 = ('width', 'int', False, False, -1, None, None,)
_162 = ('fill', 'string', False, False, '', None, None,)
_163 = (_157, _158, _159, _160, _161, _162,)
_164 = ('condition', '', 'bool', '',)
_165 = ('data', 'T', None, '',)
_166 = (_164, _165,)
_167 = ('T', 'dtype', True, True, None, None, 1,)
_168 = ('summarize', 'int', False, False, 3, None, None,)
_169 = (_167, _168,)
_170 = ('ref', 'T', None, '',)
_171 = ('value', 'T', None, '',)
_172 = (_170, _171,)
_173 = ('output_ref', 'T', None, '',)
_174 = (_173,)
_175 = ('validate_shape', 'bool', False, False, True, None, None,)
_176 = ('use_locking', 'bool', False, False, True, None, None,)
_177 = (_34, _175, _176,)
_178 = ('use_locking', 'bool', False, False, False, None, None,)
_179 = (_16, _178,)
_180 = ('resource', '', 'resource', '',)
_181 = ('value', 'dtype', None, '',)
_182 = (_180, _181,)
_183 = ('dtype', 'dtype', False, True, None, None, None,)
_184 = (_183,)
_185 = ('validate_shape', 'bool', False, False, False, None, None,)
_186 = (_183, _185,)
_187 = (_5, _3,)
_188 = ('bfloat16', 'float16', 'float32', 'float64',)
_189 = ('T', 'dtype', False, True, None, _188, None,)
_190 = (_189,)
_191 = ('input', '', 'float32', '',)
_192 = (_191,)
_193 = ('spectrogram', '', 'float32', '',)
_194 = (_193,)
_195 = ('window_size', 'int', False, True, None, None, None,)
_196 = ('stride', 'int', False, True, None, None, None,)
_197 = ('magnitude_squared', 'bool', False, False, False, None, None,)
_198 = (_195, _196, _197,)
_199 = (_171,)
_200 = ('ksize', 'int', True, True, None, None, 4,)
_201 = ('strides', 'int', True, True, None, None, 4,)
_202 = ('SAME', 'VALID',)
_203 = ('padding', 'string', False, True, None, _202, None,)
_204 = ('NHWC', 'NCHW',)
_205 = ('data_format', 'string', False, False, 'NHWC', _204, None,)
_206 = ('float16', 'bfloat16', 'float32', 'float64',)
_207 = ('T', 'dtype', False, True, None, _206, None,)
_208 = (_200, _201, _203, _205, _207,)
_209 = ('ksize', 'int', True, True, None, None, 5,)
_210 = ('strides', 'int', True, True, None, None, 5,)
_211 = ('NDHWC', 'NCDHW',)
_212 = ('data_format', 'string', False, False, 'NDHWC', _211, None,)
_213 = (_209, _210, _203, _212, _207,)
_214 = ('matrix', 'T', None, '',)
_215 = ('rhs', 'T', None, '',)
_216 = (_214, _215,)
_217 = ('lower', 'bool', False, False, True, None, None,)
_218 = ('adjoint', 'bool', False, False, False, None, None,)
_219 = ('float64', 'float32', 'float16', 'complex64', 'complex128',)
_220 = ('T', 'dtype', False, True, None, _219, None,)
_221 = (_217, _218, _220,)
_222 = ('in_tensors', 'T', None, '',)
_223 = (_222,)
_224 = ('batched_tensors', 'T', None, '',)
_225 = ('batch_index', '', 'int64', '',)
_226 = ('id', '', 'int64', '',)
_227 = (_224, _225, _226,)
_228 = ('num_batch_threads', 'int', False, True, None, None, None,)
_229 = ('max_batch_size', 'int', False, True, None, None, None,)
_230 = ('max_enqueued_batches', 'int', False, False, 10, None, None,)
_231 = ('batch_timeout_micros', 'int', False, True, None, None, None,)
_232 = ('allowed_batch_sizes', 'int', True, False, (), None, None,)
_233 = ('grad_timeout_micros', 'int', False, True, None, None, None,)
_234 = ('batching_queue', 'string', False, False, '', None, None,)
_235 = (_228, _229, _230, _231, _232, _233, _35, _36, _234, _167,)
_236 = ('float64', 'float32',)
_237 = ('T', 'dtype', False, True, None, _236, None,)
_238 = (_237,)
_239 = ('input', '', 'complex64', '',)
_240 = (_239,)
_241 = ('output', '', 'complex64', '',)
_242 = (_241,)
_243 = ('in_tensors', 'Tin', None, '',)
_244 = ('captured_tensors', 'Tcaptured', None, '',)
_245 = (_243, _244,)
_246 = ('out_tensors', 'Tout', None, '',)
_247 = (_246,)
_248 = ('f', 'function', False, True, None, None, None,)
_249 = ('low_priority_max_batch_size', 'int', False, False, 0, None, None,)
_250 = ('low_priority_batch_timeout_micros', 'int', False, False, 0, None, None,)
_251 = ('low_priority_allowed_batch_sizes', 'int', True, False, (), None, None,)
_252 = ('low_priority_max_enqueued_batches', 'int', False, False, 0, None, None,)
_253 = ('low_priority_padding_with_max_batch_size', 'low_priority_padding_with_next_allowed_batch_size', 'priority_isolation', 'priority_merge',)
_254 = ('mixed_priority_policy', 'string', False, False, 'low_priority_padding_with_max_batch_size', _253, None,)
_255 = ('PAD_UP', 'BATCH_DOWN', 'MINIMIZE_TPU_COST_PER_REQUEST',)
_256 = ('batch_padding_policy', 'string', False, False, 'PAD_UP', _255, None,)
_257 = ('Tin', 'dtype', True, True, None, None, 1,)
_258 = ('Tcaptured', 'dtype', True, True, None, None, 0,)
_259 = ('Tout', 'dtype', True, True, None, None, 1,)
_260 = ('enable_large_batch_splitting', 'bool', False, False, False, None, None,)
_261 = ('enable_priority_aware_batch_scheduler', 'bool', False, False, False, None, None,)
_262 = ('enable_priority_aware_batch_scheduler_resplit', 'bool', False, False, False, None, None,)
_263 = ('per_criticality_batch_timeout_micros', 'int', True, False, (), None, None,)
_264 = ('enable_batching_task_lazy_cancellation', 'bool', False, False, False, None, None,)
_265 = ('num_warmup_batch_threads', 'int', False, False, 0, None, None,)
_266 = (_248, _228, _229, _231, _230, _232, _35, _36, _234, _249, _250, _251, _252, _254, _256, _257, _258, _259, _260, _261, _262, _263, _264, _265,)
_267 = ('bfloat16', 'float16', 'float32', 'float64', 'int32', 'int64', 'complex64', 'complex128',)
_268 = ('T', 'dtype', False, True, None, _267, None,)
_269 = ('adj_x', 'bool', False, False, False, None, None,)
_270 = ('adj_y', 'bool', False, False, False, None, None,)
_271 = ('grad_x', 'bool', False, False, False, None, None,)
_272 = ('grad_y', 'bool', False, False, False, None, None,)
_273 = (_268, _269, _270, _271, _272,)
_274 = ('bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'uint8', 'uint16', 'uint32', 'uint64', 'complex64', 'complex128',)
_275 = ('T', 'dtype', False, True, None, _274, None,)
_276 = (_275, _269, _270, _271, _272,)
_277 = ('x', 'Ta', None, '',)
_278 = ('y', 'Tb', None, '',)
_279 = (_277, _278,)
_280 = ('bfloat16', 'float16', 'float32', 'float64', 'uint8', 'int8', 'int16', 'int32', 'int64', 'complex64', 'complex128',)
_281 = ('Ta', 'dtype', False, True, None, _280, None,)
_282 = ('Tb', 'dtype', False, True, None, _280, None,)
_283 = ('bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'complex64', 'complex128',)
_284 = ('Tout', 'dtype', False, True, None, _283, None,)
_285 = (_281, _282, _284, _269, _270, _271, _272,)
_286 = ('num_lower', '', 'int64', '',)
_287 = ('num_upper', '', 'int64', '',)
_288 = (_87, _286, _287,)
_289 = ('band', 'T', None, '',)
_290 = (_289,)
_291 = (_34,)
_292 = ('float32', 'float64', 'complex64', 'complex128',)
_293 = ('T', 'dtype', False, True, None, _292, None,)
_294 = (_293,)
_295 = ('diagonal', 'T', None, '',)
_296 = (_295,)
_297 = (_218, _237,)
_298 = (_87, _295,)
_299 = ('l2_regularizer', '', 'float64', '',)
_300 = (_214, _215, _299,)
_301 = ('fast', 'bool', False, False, True, None, None,)
_302 = (_237, _301,)
_303 = (_217, _218, _237,)
_304 = ('t', 'T', None, '',)
_305 = ('m', 'T', None, '',)
_306 = ('v', 'T', None, '',)
_307 = ('beta', 'T', None, '',)
_308 = ('gamma', 'T', None, '',)
_309 = (_304, _305, _306, _307, _308,)
_310 = ('result', 'T', None, '',)
_311 = (_310,)
_312 = ('variance_epsilon', 'float', False, True, None, None, None,)
_313 = ('scale_after_normalization', 'bool', False, True, None, None, None,)
_314 = (_16, _312, _313,)
_315 = ('e', 'T', None, '',)
_316 = (_315, _306,)
_317 = ('compute_v', 'bool', False, False, True, None, None,)
_318 = (_317, _237,)
_319 = ('s', 'T', None, '',)
_320 = ('u', 'T', None, '',)
_321 = (_319, _320, _306,)
_322 = ('compute_uv', 'bool', False, False, True, None, None,)
_323 = ('full_matrices', 'bool', False, False, False, None, None,)
_324 = ('float64', 'float32', 'complex64', 'complex128',)
_325 = ('T', 'dtype', False, True, None, _324, None,)
_326 = (_322, _323, _325,)
_327 = ('crops', 'Tidx', None, '',)
_328 = (_87, _327,)
_329 = ('block_size', 'int', False, True, None, None, 2,)
_330 = (_34, _329, _73,)
_331 = ('block_shape', 'Tblock_shape', None, '',)
_332 = ('crops', 'Tcrops', None, '',)
_333 = (_87, _331, _332,)
_334 = ('Tblock_shape', 'dtype', False, False, 'int32', _72, None,)
_335 = ('Tcrops', 'dtype', False, False, 'int32', _72, None,)
_336 = (_34, _334, _335,)
_337 = ('a', 'T', None, '',)
_338 = ('b', 'T', None, '',)
_339 = (_337, _338, _3,)
_340 = ('T', 'dtype', False, True, None, _101, None,)
_341 = (_340,)
_342 = ('bias', 'T', None, '',)
_343 = (_171, _342,)
_344 = (_16, _205,)
_345 = (_16,)
_346 = ('arr', '', 'int32', '',)
_347 = ('size', '', 'int32', '',)
_348 = ('weights', 'T', None, '',)
_349 = (_346, _347, _348,)
_350 = ('bins', 'T', None, '',)
_351 = (_350,)
_352 = ('int32', 'int64', 'float32', 'float64',)
_353 = ('T', 'dtype', False, True, None, _352, None,)
_354 = (_353,)
_355 = ('output', 'type', None, '',)
_356 = (_355,)
_357 = ('bfloat16', 'float16', 'float32', 'float64', 'int64', 'int32', 'uint8', 'uint16', 'uint32', 'uint64', 'int8', 'int16', 'complex64', 'complex128', 'qint8', 'quint8', 'qint16', 'quint16', 'qint32',)
_358 = ('T', 'dtype', False, True, None, _357, None,)
_359 = ('type', 'dtype', False, True, None, _357, None,)
_360 = (_358, _359,)
_361 = ('int8', 'int16', 'int32', 'int64', 'uint8', 'uint16', 'uint32', 'uint64',)
_362 = ('T', 'dtype', False, True, None, _361, None,)
_363 = (_362,)
_364 = ('seq_len_max', '', 'int64', '',)
_365 = ('cs_prev', 'T', None, '',)
_366 = ('h_prev', 'T', None, '',)
_367 = ('w', 'T', None, '',)
_368 = ('wci', 'T', None, '',)
_369 = ('wcf', 'T', None, '',)
_370 = ('wco', 'T', None, '',)
_371 = (_364, _3, _365, _366, _367, _368, _369, _370, _338,)
_372 = ('i', 'T', None, '',)
_373 = ('cs', 'T', None, '',)
_374 = ('f', 'T', None, '',)
_375 = ('o', 'T', None, '',)
_376 = ('ci', 'T', None, '',)
_377 = ('co', 'T', None, '',)
_378 = ('h', 'T', None, '',)
_379 = (_372, _373, _374, _375, _376, _377, _378,)
_380 = ('forget_bias', 'float', False, False, 1.0, None, None,)
_381 = ('cell_clip', 'float', False, False, 3.0, None, None,)
_382 = ('use_peephole', 'bool', False, False, False, None, None,)
_383 = ('T', 'dtype', False, True, None, _59, None,)
_384 = (_380, _381, _382, _383,)
_385 = ('cell_clip', 'float', False, False, 0.0, None, None,)
_386 = (_385, _382, _383,)
_387 = ('s0', 'T', None, '',)
_388 = ('s1', 'T', None, '',)
_389 = (_387, _388,)
_390 = ('r0', 'T', None, '',)
_391 = (_390,)
_392 = ('T', 'dtype', False, False, 'int32', _72, None,)
_393 = (_392,)
_394 = ('r1', 'T', None, '',)
_395 = (_390, _394,)
_396 = ('shape', 'Tidx', None, '',)
_397 = (_87, _396,)
_398 = (_34, _73,)
_399 = ('output', '', 'int32', '',)
_400 = (_399,)
_401 = ('boundaries', 'float', True, True, None, None, None,)
_402 = (_353, _401,)
_403 = ('csr_sparse_matrix', '', 'variant', '',)
_404 = ('index', '', 'int32', '',)
_405 = (_403, _404,)
_406 = ('row_ptrs', '', 'int32', '',)
_407 = ('col_inds', '', 'int32', '',)
_408 = ('values', 'type', None, '',)
_409 = (_406, _407, _408,)
_410 = ('type', 'dtype', False, True, None, _292, None,)
_411 = (_410,)
_412 = ('sparse_input', '', 'variant', '',)
_413 = (_412,)
_414 = ('dense_output', 'type', None, '',)
_415 = (_414,)
_416 = ('sparse_matrix', '', 'variant', '',)
_417 = (_416,)
_418 = ('indices', '', 'int64', '',)
_419 = ('dense_shape', '', 'int64', '',)
_420 = (_418, _408, _419,)
_421 = ('inputs', 'T', None, '',)
_422 = ('sequence_length', '', 'int32', '',)
_423 = (_421, _422,)
_424 = ('decoded_indices', '', 'int64', 'top_paths',)
_425 = ('decoded_values', '', 'int64', 'top_paths',)
_426 = ('decoded_shape', '', 'int64', 'top_paths',)
_427 = ('log_probability', 'T', None, '',)
_428 = (_424, _425, _426, _427,)
_429 = ('beam_width', 'int', False, True, None, None, 1,)
_430 = ('top_paths', 'int', False, True, None, None, 1,)
_431 = ('merge_repeated', 'bool', False, False, True, None, None,)
_432 = ('T', 'dtype', False, False, 'float32', _101, None,)
_433 = (_429, _430, _431, _432,)
_434 = ('decoded_indices', '', 'int64', '',)
_435 = ('decoded_values', '', 'int64', '',)
_436 = ('decoded_shape', '', 'int64', '',)
_437 = (_434, _435, _436, _427,)
_438 = ('merge_repeated', 'bool', False, False, False, None, None,)
_439 = ('blank_index', 'int', False, False, -1, None, None,)
_440 = (_438, _439, _432,)
_441 = ('labels_indices', '', 'int64', '',)
_442 = ('labels_values', '', 'int32', '',)
_443 = (_421, _441, _442, _422,)
_444 = ('loss', 'T', None, '',)
_445 = ('gradient', 'T', None, '',)
_446 = (_444, _445,)
_447 = ('preprocess_collapse_repeated', 'bool', False, False, False, None, None,)
_448 = ('ctc_merge_repeated', 'bool', False, False, True, None, None,)
_449 = ('ignore_longer_outputs_than_inputs', 'bool', False, False, False, None, None,)
_450 = (_447, _448, _449, _432,)
_451 = ('inputs', '', 'float32', '',)
_452 = (_451, _441, _442, _422,)
_453 = ('loss', '', 'float32', '',)
_454 = ('gradient', '', 'float32', '',)
_455 = (_453, _454,)
_456 = (_447, _448, _449,)
_457 = ('branch_index', '', 'int32', '',)
_458 = ('input', 'Tin', None, '',)
_459 = (_457, _458,)
_460 = ('Tin', 'dtype', True, True, None, None, 0,)
_461 = ('Tout', 'dtype', True, True, None, None, 0,)
_462 = ('branches', 'function', True, True, None, None, 1,)
_463 = ('output_shapes', 'shape', True, False, (), None, None,)
_464 = (_460, _461, _462, _463,)
_465 = ('x', 'SrcT', None, '',)
_466 = (_465,)
_467 = ('y', 'DstT', None, '',)
_468 = (_467,)
_469 = ('SrcT', 'dtype', False, True, None, None, None,)
_470 = ('DstT', 'dtype', False, True, None, None, None,)
_471 = ('Truncate', 'bool', False, False, False, None, None,)
_472 = (_469, _470, _471,)
_473 = ('tensor', 'T', None, '',)
_474 = (_473,)
_475 = ('message', 'string', False, True, None, None, None,)
_476 = (_189, _475,)
_477 = (_220,)
_478 = ('clip_value_min', 'T', None, '',)
_479 = ('clip_value_max', 'T', None, '',)
_480 = (_304, _478, _479,)
_481 = ('boxes', '', 'float32', '',)
_482 = ('scores', '', 'float32', '',)
_483 = ('max_output_size_per_class', '', 'int32', '',)
_484 = ('max_total_size', '', 'int32', '',)
_485 = ('iou_threshold', '', 'float32', '',)
_486 = ('score_threshold', '', 'float32', '',)
_487 = (_481, _482, _483, _484, _485, _486,)
_488 = ('nmsed_boxes', '', 'float32', '',)
_489 = ('nmsed_scores', '', 'float32', '',)
_490 = ('nmsed_classes', '', 'float32', '',)
_491 = ('valid_detections', '', 'int32', '',)
_492 = (_488, _489, _490, _491,)
_493 = ('pad_per_class', 'bool', False, False, False, None, None,)
_494 = ('clip_boxes', 'bool', False, False, True, None, None,)
_495 = (_493, _494,)
_496 = ('real', 'T', None, '',)
_497 = ('imag', 'T', None, '',)
_498 = (_496, _497,)
_499 = ('out', 'Tout', None, '',)
_500 = (_499,)
_501 = ('Tout', 'dtype', False, False, 'complex64', _99, None,)
_502 = (_432, _501,)
_503 = ('y', 'Tout', None, '',)
_504 = (_503,)
_505 = ('components', 'Tcomponents', None, '',)
_506 = (_505,)
_507 = ('encoded', '', 'variant', '',)
_508 = (_507,)
_509 = ('metadata', 'string', False, True, None, None, None,)
_510 = ('Tcomponents', 'dtype', True, True, None, None, 0,)
_511 = (_509, _510,)
_512 = ('components', 'input_types', None, '',)
_513 = (_512,)
_514 = ('compressed', '', 'variant', '',)
_515 = (_514,)
_516 = ('input_types', 'dtype', True, True, None, None, 1,)
_517 = (_516,)
_518 = (_75, _77,)
_519 = ('ids', '', 'int64', '',)
_520 = ('weights', '', 'float32', '',)
_521 = (_126, _519, _520,)
_522 = ('num_true', 'int', False, True, None, None, None,)
_523 = (_522, _84, _85,)
_524 = ('input_dataset', '', 'variant', '',)
_525 = (_524,)
_526 = ('batch_size', '', 'int64', '',)
_527 = (_526,)
_528 = ('concat_dim', '', 'int32', '',)
_529 = ('values', 'T', None, 'N',)
_530 = (_528, _529,)
_531 = ('N', 'int', False, True, None, None, 2,)
_532 = (_531, _34,)
_533 = ('shape', 'shape_type', None, 'N',)
_534 = (_528, _533,)
_535 = ('offset', 'shape_type', None, 'N',)
_536 = (_535,)
_537 = ('shape_type', 'dtype', False, False, 'int32', _72, None,)
_538 = (_531, _537,)
_539 = ('axis', 'Tidx', None, '',)
_540 = (_529, _539,)
_541 = (_531, _34, _73,)
_542 = ('complex64', 'complex128', 'variant',)
_543 = ('T', 'dtype', False, False, 'complex64', _542, None,)
_544 = (_543,)
_545 = ('perm', 'Tperm', None, '',)
_546 = (_3, _545,)
_547 = ('Tperm', 'dtype', False, False, 'int32', _72, None,)
_548 = (_34, _547,)
_549 = ('output', 'dtype', None, '',)
_550 = (_549,)
_551 = ('value', 'tensor', False, True, None, None, None,)
_552 = (_551, _183,)
_553 = ('mutex_lock', '', 'variant', '',)
_554 = (_553,)
_555 = ('filter', 'T', None, '',)
_556 = (_87, _555,)
_557 = ('float16', 'bfloat16', 'float32', 'float64', 'int32',)
_558 = ('T', 'dtype', False, True, None, _557, None,)
_559 = ('strides', 'int', True, True, None, None, None,)
_560 = ('SAME', 'VALID', 'EXPLICIT',)
_561 = ('padding', 'string', False, True, None, _560, None,)
_562 = ('explicit_paddings', 'int', True, False, (), None, None,)
_563 = ('CHANNELS_FIRST', 'CHANNELS_LAST',)
_564 = ('data_format', 'string', False, False, 'CHANNELS_LAST', _563, None,)
_565 = ('dilations', 'int', True, False, (), None, None,)
_566 = ('batch_dims', 'int', False, False, 1, None, None,)
_567 = ('groups', 'int', False, False, 1, None, None,)
_568 = (_558, _559, _561, _562, _564, _565, _566, _567,)
_569 = ('use_cudnn_on_gpu', 'bool', False, False, True, None, None,)
_570 = (1, 1, 1, 1,)
_571 = ('dilations', 'int', True, False, _570, None, None,)
_572 = (_558, _559, _569, _561, _562, _205, _571,)
_573 = ('filter_sizes', '', 'int32', '',)
_574 = ('out_backprop', 'T', None, '',)
_575 = (_87, _573, _574,)
_576 = (_207, _559, _569, _561, _562, _205, _571,)
_577 = (_87, _555, _574,)
_578 = ('input_sizes', '', 'int32', '',)
_579 = (_578, _555, _574,)
_580 = (1, 1, 1, 1, 1,)
_581 = ('dilations', 'int', True, False, _580, None, None,)
_582 = (_207, _210, _203, _212, _581,)
_583 = ('float16', 'float32', 'float64',)
_584 = ('T', 'dtype', False, True, None, _583, None,)
_585 = (_584, _210, _203, _581,)
_586 = ('input_sizes', 'Tshape', None, '',)
_587 = (_586, _555, _574,)
_588 = ('Tshape', 'dtype', False, False, 'int32', _72, None,)
_589 = (_207, _210, _203, _212, _581, _588,)
_590 = ('indices_or_row_splits', '', 'int32', '',)
_591 = ('values', '', 'int32', '',)
_592 = (_590, _591, _520,)
_593 = ('row_ids', '', 'int32', '',)
_594 = ('col_ids', '', 'int32', '',)
_595 = ('gains', '', 'float32', '',)
_596 = (_593, _594, _595,)
_597 = ('sample_count', 'int', False, True, None, None, 1,)
_598 = ('combiner', 'string', False, True, None, None, None,)
_599 = (_597, _598,)
_600 = ('row_ids_list', '', 'int32', 'num_sc_per_chip',)
_601 = ('col_ids_list', '', 'int32', 'num_sc_per_chip',)
_602 = ('gains_list', '', 'float32', 'num_sc_per_chip',)
_603 = (_600, _601, _602,)
_604 = ('num_sc_per_chip', 'int', False, True, None, None, 1,)
_605 = ('row_offset', 'int', False, True, None, None, 0,)
_606 = ('col_offset', 'int', False, True, None, None, 0,)
_607 = ('col_shift', 'int', False, True, None, None, 0,)
_608 = ('num_sc_shards', 'int', False, True, None, None, 1,)
_609 = ('stacked_table_sample_count', 'int', False, True, None, None, 1,)
_610 = (_597, _604, _605, _606, _607, _608, _609, _598,)
_611 = ('sorted_row_ids_list', '', 'int32', 'num_sc_per_chip',)
_612 = ('sorted_col_ids_list', '', 'int32', 'num_sc_per_chip',)
_613 = ('sorted_gains_list', '', 'float32', 'num_sc_per_chip',)
_614 = ('id_counts_list', '', 'int32', 'num_sc_per_chip',)
_615 = ('splits', '', 'int64', '',)
_616 = (_611, _612, _613, _614, _615,)
_617 = ('row_pointers', '', 'int32', '',)
_618 = ('sorted_sample_ids', '', 'int32', '',)
_619 = ('sorted_token_ids', '', 'int32', '',)
_620 = ('sorted_gains', '', 'float32', '',)
_621 = ('row_pointers_unpadded_size', '', 'int32', '',)
_622 = ('ids_unpadded_size', '', 'int32', '',)
_623 = ('num_minibatches_per_sc', '', 'int32', '',)
_624 = (_617, _618, _619, _620, _621, _622, _623,)
_625 = ('sample_count_per_sc', 'int', False, True, None, None, 1,)
_626 = ('num_replica', 'int', False, True, None, None, 1,)
_627 = ('max_minibatches_per_sc', 'int', False, True, None, None, 1,)
_628 = ('max_ids_per_chip_per_sample', 'int', False, True, None, None, 1,)
_629 = ('table_vocab_size', 'int', False, True, None, None, 1,)
_630 = ('feature_width', 'int', False, True, None, None, 1,)
_631 = ('table_name', 'string', False, True, None, None, None,)
_632 = ('allow_id_dropping', 'bool', False, True, None, None, None,)
_633 = (_625, _626, _627, _628, _629, _630, _604, _631, _632,)
_634 = ('tensor_name', 'string', False, False, '', None, None,)
_635 = ('debug_ops_spec', 'string', True, False, (), None, None,)
_636 = (_34, _634, _635,)
_637 = (_170,)
_638 = ('limit', 'int', False, True, None, None, None,)
_639 = ('T', 'dtype', False, True, None, _72, None,)
_640 = (_638, _639,)
_641 = ('image', 'T', None, '',)
_642 = ('box_ind', '', 'int32', '',)
_643 = ('crop_size', '', 'int32', '',)
_644 = (_641, _481, _642, _643,)
_645 = ('crops', '', 'float32', '',)
_646 = (_645,)
_647 = ('uint8', 'uint16', 'int8', 'int16', 'int32', 'int64', 'float16', 'float32', 'float64',)
_648 = ('T', 'dtype', False, True, None, _647, None,)
_649 = ('bilinear', 'nearest',)
_650 = ('method', 'string', False, False, 'bilinear', _649, None,)
_651 = ('extrapolation_value', 'float', False, False, 0.0, None, None,)
_652 = (_648, _650, _651,)
_653 = ('grads', '', 'float32', '',)
_654 = (_653, _641, _481, _642,)
_655 = ('bilinear',)
_656 = ('method', 'string', False, False, 'bilinear', _655, None,)
_657 = (_648, _656,)
_658 = ('image_size', '', 'int32', '',)
_659 = (_653, _481, _642, _658,)
_660 = ('float32', 'float16', 'float64',)
_661 = ('T', 'dtype', False, True, None, _660, None,)
_662 = (_661, _650,)
_663 = (_337, _338,)
_664 = ('product', 'T', None, '',)
_665 = (_664,)
_666 = ('float32', 'float64', 'int32', 'uint8', 'int16', 'int8', 'int64', 'bfloat16', 'uint16', 'float16', 'uint32', 'uint64',)
_667 = ('T', 'dtype', False, True, None, _666, None,)
_668 = (_667,)
_669 = ('float16', 'bfloat16', 'float32', 'float64', 'int32', 'uint32',)
_670 = ('T', 'dtype', False, True, None, _669, None,)
_671 = (_670,)
_672 = ('input_h', 'T', None, '',)
_673 = ('input_c', 'T', None, '',)
_674 = ('params', 'T', None, '',)
_675 = (_87, _672, _673, _674,)
_676 = ('output_h', 'T', None, '',)
_677 = ('output_c', 'T', None, '',)
_678 = ('reserve_space', 'T', None, '',)
_679 = (_57, _676, _677, _678,)
_680 = ('rnn_relu', 'rnn_tanh', 'lstm', 'gru',)
_681 = ('rnn_mode', 'string', False, False, 'lstm', _680, None,)
_682 = ('linear_input', 'skip_input', 'auto_select',)
_683 = ('input_mode', 'string', False, False, 'linear_input', _682, None,)
_684 = ('unidirectional', 'bidirectional',)
_685 = ('direction', 'string', False, False, 'unidirectional', _684, None,)
_686 = ('dropout', 'float', False, False, 0.0, None, None,)
_687 = ('is_training', 'bool', False, False, True, None, None,)
_688 = (_189, _681, _683, _685, _686, _84, _85, _687,)
_689 = ('output_backprop', 'T', None, '',)
_690 = ('output_h_backprop', 'T', None, '',)
_691 = ('output_c_backprop', 'T', None, '',)
_692 = (_87, _672, _673, _674, _57, _676, _677, _689, _690, _691, _678,)
_693 = ('input_backprop', 'T', None, '',)
_694 = ('input_h_backprop', 'T', None, '',)
_695 = ('input_c_backprop', 'T', None, '',)
_696 = ('params_backprop', 'T', None, '',)
_697 = (_693, _694, _695, _696,)
_698 = (_189, _681, _683, _685, _686, _84, _85,)
_699 = ('host_reserved', '', 'int8', '',)
_700 = (_87, _672, _673, _674, _57, _676, _677, _689, _690, _691, _678, _699,)
_701 = ('sequence_lengths', '', 'int32', '',)
_702 = (_87, _672, _673, _674, _701, _57, _676, _677, _689, _690, _691, _678, _699,)
_703 = ('num_proj', 'int', False, False, 0, None, None,)
_704 = ('time_major', 'bool', False, False, True, None, None,)
_705 = (_189, _681, _683, _685, _686, _84, _85, _703, _704,)
_706 = ('num_layers', '', 'int32', '',)
_707 = ('num_units', '', 'int32', '',)
_708 = ('input_size', '', 'int32', '',)
_709 = ('weights', 'T', None, 'num_params',)
_710 = ('biases', 'T', None, 'num_params',)
_711 = (_706, _707, _708, _709, _710,)
_712 = (_674,)
_713 = ('num_params', 'int', False, True, None, None, 1,)
_714 = (_189, _713, _681, _683, _685, _686, _84, _85,)
_715 = ('weights', 'T', None, 'num_params_weights',)
_716 = ('biases', 'T', None, 'num_params_biases',)
_717 = (_706, _707, _708, _715, _716,)
_718 = ('num_params_weights', 'int', False, True, None, None, 1,)
_719 = ('num_params_biases', 'int', False, True, None, None, 1,)
_720 = (_189, _718, _719, _681, _683, _685, _686, _84, _85, _703,)
_721 = (_706, _707, _708,)
_722 = ('params_size', 'S', None, '',)
_723 = (_722,)
_724 = ('S', 'dtype', False, True, None, _72, None,)
_725 = (_189, _724, _681, _683, _685, _686, _84, _85, _703,)
_726 = (_706, _707, _708, _674,)
_727 = (_709, _710,)
_728 = (_715, _716,)
_729 = (_57, _676, _677, _678, _699,)
_730 = (_87, _672, _673, _674, _701,)
_731 = (_189, _681, _683, _685, _686, _84, _85, _703, _687, _704,)
_732 = (_3, _539,)
_733 = ('out', 'T', None, '',)
_734 = (_733,)
_735 = ('exclusive', 'bool', False, False, False, None, None,)
_736 = ('reverse', 'bool', False, False, False, None, None,)
_737 = (_735, _736, _16, _73,)
_738 = (_735, _736, _189, _73,)
_739 = ('src_format', 'string', False, False, 'NHWC', None, None,)
_740 = ('dst_format', 'string', False, False, 'NCHW', None, None,)
_741 = (_392, _739, _740,)
_742 = ('contents', '', 'string', '',)
_743 = ('crop_window', '', 'int32', '',)
_744 = (_742, _743,)
_745 = ('image', '', 'uint8', '',)
_746 = (_745,)
_747 = ('channels', 'int', False, False, 0, None, None,)
_748 = ('ratio', 'int', False, False, 1, None, None,)
_749 = ('fancy_upscaling', 'bool', False, False, True, None, None,)
_750 = ('try_recover_truncated', 'bool', False, False, False, None, None,)
_751 = ('acceptable_fraction', 'float', False, False, 1.0, None, None,)
_752 = ('dct_method', 'string', False, False, '', None, None,)
_753 = (_747, _748, _749, _750, _751, _752,)
_754 = ('input', '', 'string', '',)
_755 = (_754,)
_756 = (_742,)
_757 = (_747,)
_758 = ('records', '', 'string', '',)
_759 = ('record_defaults', 'OUT_TYPE', None, '',)
_760 = (_758, _759,)
_761 = ('output', 'OUT_TYPE', None, '',)
_762 = (_761,)
_763 = ('float32', 'float64', 'int32', 'int64', 'string',)
_764 = ('OUT_TYPE', 'dtype', True, True, None, _763, 1,)
_765 = ('field_delim', 'string', False, False, ',', None, None,)
_766 = ('use_quote_delim', 'bool', False, False, True, None, None,)
_767 = ('na_value', 'string', False, False, '', None, None,)
_768 = ('select_cols', 'int', True, False, (), None, None,)
_769 = (_764, _765, _766, _767, _768,)
_770 = ('bytes', '', 'string', '',)
_771 = (_770,)
_772 = ('compression_type', 'string', False, False, '', None, None,)
_773 = (_772,)
_774 = ('image', 'dtype', None, '',)
_775 = (_774,)
_776 = ('uint8', 'uint16', 'float32',)
_777 = ('dtype', 'dtype', False, False, 'uint8', _776, None,)
_778 = ('expand_animations', 'bool', False, False, True, None, None,)
_779 = (_747, _777, _778,)
_780 = ('json_examples', '', 'string', '',)
_781 = (_780,)
_782 = ('binary_examples', '', 'string', '',)
_783 = (_782,)
_784 = ('uint8',)
_785 = ('dtype', 'dtype', False, False, 'uint8', _784, None,)
_786 = (_747, _785,)
_787 = ('input_bytes', '', 'string', '',)
_788 = ('fixed_length', '', 'int32', '',)
_789 = (_787, _788,)
_790 = ('output', 'out_type', None, '',)
_791 = (_790,)
_792 = ('float16', 'float32', 'float64', 'int32', 'uint16', 'uint8', 'int16', 'int8', 'int64', 'bfloat16',)
_793 = ('out_type', 'dtype', False, True, None, _792, None,)
_794 = ('little_endian', 'bool', False, False, True, None, None,)
_795 = (_793, _794,)
_796 = ('uint8', 'uint16',)
_797 = ('dtype', 'dtype', False, False, 'uint8', _796, None,)
_798 = (_747, _797,)
_799 = ('sizes', '', 'int32', '',)
_800 = ('values', 'output_types', None, '',)
_801 = (_799, _800,)
_802 = ('message_type', 'string', False, True, None, None, None,)
_803 = ('field_names', 'string', True, True, None, None, None,)
_804 = ('output_types', 'dtype', True, True, None, None, 0,)
_805 = ('descriptor_source', 'string', False, False, 'local://', None, None,)
_806 = ('message_format', 'string', False, False, 'binary', None, None,)
_807 = ('sanitize', 'bool', False, False, False, None, None,)
_808 = (_802, _803, _804, _805, _806, _807,)
_809 = ('float16', 'float32', 'float64', 'int32', 'uint16', 'uint8', 'int16', 'int8', 'int64', 'complex64', 'complex128', 'bool', 'bfloat16',)
_810 = ('out_type', 'dtype', False, True, None, _809, None,)
_811 = (_810, _794,)
_812 = ('audio', '', 'float32', '',)
_813 = ('sample_rate', '', 'int32', '',)
_814 = (_812, _813,)
_815 = ('desired_channels', 'int', False, False, -1, None, None,)
_816 = ('desired_samples', 'int', False, False, -1, None, None,)
_817 = (_815, _816,)
_818 = ('handle', '', 'string', '',)
_819 = (_818,)
_820 = ('input', 'Tidx', None, '',)
_821 = ('size', 'Tidx', None, '',)
_822 = (_820, _821, _348,)
_823 = ('Tidx', 'dtype', False, True, None, _72, None,)
_824 = ('binary_output', 'bool', False, False, False, None, None,)
_825 = (_823, _353, _824,)
_826 = ('weights', 'output_type', None, '',)
_827 = (_125, _826,)
_828 = ('output_indices', '', 'int64', '',)
_829 = ('output_values', 'output_type', None, '',)
_830 = ('output_dense_shape', '', 'int64', '',)
_831 = (_828, _829, _830,)
_832 = ('minlength', 'int', False, False, -1, None, -1,)
_833 = ('maxlength', 'int', False, False, -1, None, -1,)
_834 = ('binary_output', 'bool', False, True, None, None, None,)
_835 = ('output_type', 'dtype', False, True, None, _352, None,)
_836 = (_639, _832, _833, _834, _835,)
_837 = ('dense_input', 'T', None, '',)
_838 = (_837, _418,)
_839 = ('sparse_output', '', 'variant', '',)
_840 = (_839,)
_841 = ('set1', 'T', None, '',)
_842 = ('set2', 'T', None, '',)
_843 = (_841, _842,)
_844 = ('result_indices', '', 'int64', '',)
_845 = ('result_values', 'T', None, '',)
_846 = ('result_shape', '', 'int64', '',)
_847 = (_844, _845, _846,)
_848 = ('set_operation', 'string', False, True, None, None, None,)
_849 = ('validate_indices', 'bool', False, False, True, None, None,)
_850 = ('int8', 'int16', 'int32', 'int64', 'uint8', 'uint16', 'string',)
_851 = ('T', 'dtype', False, True, None, _850, None,)
_852 = (_848, _849, _851,)
_853 = ('set2_indices', '', 'int64', '',)
_854 = ('set2_values', 'T', None, '',)
_855 = ('set2_shape', '', 'int64', '',)
_856 = (_841, _853, _854, _855,)
_857 = ('NHWC', 'NCHW', 'NCHW_VECT_C',)
_858 = ('data_format', 'string', False, False, 'NHWC', _857, None,)
_859 = (_34, _329, _858,)
_860 = (_207, _559, _561, _562, _205, _571,)
_861 = ('min_range', '', 'float32', '',)
_862 = ('max_range', '', 'float32', '',)
_863 = (_87, _861, _862,)
_864 = ('qint8', 'quint8', 'qint32', 'qint16', 'quint16',)
_865 = ('T', 'dtype', False, True, None, _864, None,)
_866 = ('MIN_COMBINED', 'MIN_FIRST', 'SCALED',)
_867 = ('mode', 'string', False, False, 'MIN_COMBINED', _866, None,)
_868 = ('narrow_range', 'bool', False, False, False, None, None,)
_869 = ('axis', 'int', False, False, -1, None, None,)
_870 = ('bfloat16', 'float32',)
_871 = ('dtype', 'dtype', False, False, 'float32', _870, None,)
_872 = (_865, _867, _868, _869, _871,)
_873 = ('serialized_sparse', '', 'string', '',)
_874 = (_873,)
_875 = ('sparse_values', 'dtype', None, '',)
_876 = (_28, _875, _30,)
_877 = ('serialized_sparse', 'Tserialized', None, '',)
_878 = (_877,)
_879 = ('string', 'variant',)
_880 = ('Tserialized', 'dtype', False, False, 'string', _879, None,)
_881 = (_183, _880,)
_882 = (_180,)
_883 = ('ignore_lookup_error', 'bool', False, False, True, None, None,)
_884 = (_883,)
_885 = ('var_name', 'string', False, True, None, None, None,)
_886 = (_34, _885,)
_887 = (_404,)
_888 = ('device_names', 'string', True, True, None, None, None,)
_889 = (_888,)
_890 = (_268,)
_891 = ('rates', 'int', True, True, None, None, 4,)
_892 = (_667, _201, _891, _203,)
_893 = ('filter_backprop', 'T', None, '',)
_894 = (_893,)
_895 = ('in_backprop', 'T', None, '',)
_896 = (_895,)
_897 = ('dataset', '', 'variant', '',)
_898 = ('directory', '', 'string', '',)
_899 = ('address', '', 'string', '',)
_900 = (_897, _898, _899,)
_901 = ('metadata', 'string', False, False, '', None, None,)
_902 = (_901,)
_903 = ('bfloat16', 'float16', 'float32', 'float64', 'uint8', 'int8', 'uint16', 'int16', 'int32', 'uint32', 'uint64', 'int64', 'complex64', 'complex128',)
_904 = ('T', 'dtype', False, True, None, _903, None,)
_905 = (_904,)
_906 = ('float16', 'float32', 'bfloat16', 'float64', 'complex64', 'complex128',)
_907 = ('T', 'dtype', False, True, None, _906, None,)
_908 = (_907,)
_909 = (_46, _481,)
_910 = ('float32', 'float16',)
_911 = ('T', 'dtype', False, False, 'float32', _910, None,)
_912 = (_911,)
_913 = ('colors', '', 'float32', '',)
_914 = (_46, _481, _913,)
_915 = (_109,)
_916 = ('partitions', '', 'int32', '',)
_917 = (_165, _916,)
_918 = ('outputs', 'T', None, 'num_partitions',)
_919 = (_918,)
_920 = ('num_partitions', 'int', False, True, None, None, 1,)
_921 = (_920, _34,)
_922 = ('indices', '', 'int32', 'N',)
_923 = ('data', 'T', None, 'N',)
_924 = (_922, _923,)
_925 = ('merged', 'T', None, '',)
_926 = (_925,)
_927 = (_14, _34,)
_928 = (_458,)
_929 = ('token', 'string', False, True, None, None, None,)
_930 = ('is_async', 'bool', False, False, False, None, None,)
_931 = (_929, _930, _460, _461,)
_932 = ('hypothesis_indices', '', 'int64', '',)
_933 = ('hypothesis_values', 'T', None, '',)
_934 = ('hypothesis_shape', '', 'int64', '',)
_935 = ('truth_indices', '', 'int64', '',)
_936 = ('truth_values', 'T', None, '',)
_937 = ('truth_shape', '', 'int64', '',)
_938 = (_932, _933, _934, _935, _936, _937,)
_939 = ('normalize', 'bool', False, False, True, None, None,)
_940 = (_939, _34,)
_941 = ('e', 'Tout', None, '',)
_942 = ('v', 'Tout', None, '',)
_943 = (_941, _942,)
_944 = ('Tout', 'dtype', False, True, None, _99, None,)
_945 = (_317, _293, _944,)
_946 = ('equation', 'string', False, True, None, None, None,)
_947 = (_946, _14, _34,)
_948 = ('features', 'T', None, '',)
_949 = (_948,)
_950 = ('activations', 'T', None, '',)
_951 = (_950,)
_952 = (_207,)
_953 = ('shape', '', 'int32', '',)
_954 = (_953,)
_955 = ('init', 'bool', False, False, False, None, None,)
_956 = (_183, _955,)
_957 = ('element_shape', 'shape_type', None, '',)
_958 = ('max_num_elements', '', 'int32', '',)
_959 = (_957, _958,)
_960 = ('handle', '', 'variant', '',)
_961 = (_960,)
_962 = ('element_dtype', 'dtype', False, True, None, None, None,)
_963 = ('shape_type', 'dtype', False, True, None, _72, None,)
_964 = (_962, _963,)
_965 = ('pad', 'bool', False, False, False, None, None,)
_966 = (_965,)
_967 = ('', 'grayscale', 'rgb',)
_968 = ('format', 'string', False, False, '', _967, None,)
_969 = ('quality', 'int', False, False, 95, None, None,)
_970 = ('progressive', 'bool', False, False, False, None, None,)
_971 = ('optimize_size', 'bool', False, False, False, None, None,)
_972 = ('chroma_downsampling', 'bool', False, False, True, None, None,)
_973 = ('in', 'cm',)
_974 = ('density_unit', 'string', False, False, 'in', _973, None,)
_975 = ('x_density', 'int', False, False, 300, None, None,)
_976 = ('y_density', 'int', False, False, 300, None, None,)
_977 = ('xmp_metadata', 'string', False, False, '', None, None,)
_978 = (_968, _969, _970, _971, _972, _974, _975, _976, _977,)
_979 = ('images', '', 'uint8', '',)
_980 = ('quality', '', 'int32', '',)
_981 = (_979, _980,)
_982 = (_641,)
_983 = ('compression', 'int', False, False, -1, None, None,)
_984 = ('T', 'dtype', False, False, 'uint8', _796, None,)
_985 = (_983, _984,)
_986 = ('values', 'Tinput_types', None, '',)
_987 = (_799, _986,)
_988 = ('Tinput_types', 'dtype', True, True, None, None, 1,)
_989 = (_803, _802, _805, _988,)
_990 = (_17, _34,)
_991 = (_165,)
_992 = ('frame_name', 'string', False, True, None, None, None,)
_993 = ('is_constant', 'bool', False, False, False, None, None,)
_994 = ('parallel_iterations', 'int', False, False, 10, None, None,)
_995 = (_34, _992, _993, _994,)
_996 = ('incompatible_shape_error', 'bool', False, False, True, None, None,)
_997 = (_34, _996,)
_998 = (_87, _67,)
_999 = (_71, _16, _73,)
_1000 = ('dim', 'Tdim', None, '',)
_1001 = (_87, _1000,)
_1002 = ('Tdim', 'dtype', False, False, 'int32', _72, None,)
_1003 = (_34, _1002,)
_1004 = (_35, _36,)
_1005 = ('num_threads', 'int', False, True, None, None, None,)
_1006 = ('max_intra_op_parallelism', 'int', False, False, 1, None, None,)
_1007 = ('display_name', 'string', False, True, None, None, None,)
_1008 = (_1005, _1006, _1007, _35, _36,)
_1009 = ('offsets', '', 'float32', '',)
_1010 = (_191, _347, _1009,)
_1011 = ('glimpse', '', 'float32', '',)
_1012 = (_1011,)
_1013 = ('centered', 'bool', False, False, True, None, None,)
_1014 = ('normalized', 'bool', False, False, True, None, None,)
_1015 = ('uniform_noise', 'bool', False, False, True, None, None,)
_1016 = ('noise', 'string', False, False, 'uniform', None, None,)
_1017 = (_1013, _1014, _1015, _1016,)
_1018 = (_46,)
_1019 = ('patches', 'T', None, '',)
_1020 = (_1019,)
_1021 = ('ksizes', 'int', True, True, None, None, 4,)
_1022 = ('bfloat16', 'float16', 'float32', 'float64', 'int8', 'int16', 'int32', 'int64', 'uint8', 'uint16', 'uint32', 'uint64', 'complex64', 'complex128', 'bool',)
_1023 = ('T', 'dtype', False, True, None, _1022, None,)
_1024 = (_1021, _201, _891, _1023, _203,)
_1025 = ('image_shape', 'output_type', None, '',)
_1026 = (_1025,)
_1027 = ('output_type', 'dtype', False, False, 'int32', _72, None,)
_1028 = (_1027,)
_1029 = ('ksizes', 'int', True, True, None, None, 5,)
_1030 = (_1029, _210, _667, _203,)
_1031 = ('input', 'Tcomplex', None, '',)
_1032 = (_1031,)
_1033 = ('output', 'Tcomplex', None, '',)
_1034 = (_1033,)
_1035 = ('Tcomplex', 'dtype', False, False, 'complex64', _99, None,)
_1036 = (_1035,)
_1037 = ('fft_length', '', 'int32', '',)
_1038 = ('axes', '', 'int32', '',)
_1039 = (_1031, _1037, _1038,)
_1040 = ('fact', '', 'string', '',)
_1041 = (_1040,)
_1042 = (_183, _17,)
_1043 = (_451,)
_1044 = ('outputs', '', 'float32', '',)
_1045 = (_1044,)
_1046 = ('min', 'float', False, False, -6.0, None, None,)
_1047 = ('max', 'float', False, False, 6.0, None, None,)
_1048 = ('num_bits', 'int', False, False, 8, None, None,)
_1049 = (_1046, _1047, _1048, _868,)
_1050 = ('gradients', '', 'float32', '',)
_1051 = (_1050, _451,)
_1052 = ('backprops', '', 'float32', '',)
_1053 = (_1052,)
_1054 = ('min', '', 'float32', '',)
_1055 = ('max', '', 'float32', '',)
_1056 = (_451, _1054, _1055,)
_1057 = (_1048, _868,)
_1058 = (_1050, _451, _1054, _1055,)
_1059 = ('backprops_wrt_input', '', 'float32', '',)
_1060 = ('backprop_wrt_min', '', 'float32', '',)
_1061 = ('backprop_wrt_max', '', 'float32', '',)
_1062 = (_1059, _1060, _1061,)
_1063 = ('scheme', '', 'string', '',)
_1064 = ('key', '', 'string', '',)
_1065 = ('value', '', 'string', '',)
_1066 = (_1063, _1064, _1065,)
_1067 = ('dims', 'index_type', None, '',)
_1068 = (_1067, _171,)
_1069 = ('index_type', 'dtype', False, False, 'int32', _72, None,)
_1070 = (_34, _1069,)
_1071 = ('method', '', 'string', '',)
_1072 = (_165, _1071,)
_1073 = ('fingerprint', '', 'uint8', '',)
_1074 = (_1073,)
_1075 = ('range_max', 'int', False, True, None, None, 1,)
_1076 = ('vocab_file', 'string', False, False, '', None, None,)
_1077 = ('distortion', 'float', False, False, 1.0, None, None,)
_1078 = ('num_reserved_ids', 'int', False, False, 0, None, None,)
_1079 = ('num_shards', 'int', False, False, 1, None, 1,)
_1080 = ('shard', 'int', False, False, 0, None, 0,)
_1081 = ('unigrams', 'float', True, False, (), None, None,)
_1082 = (_81, _82, _83, _1075, _1076, _1077, _1078, _1079, _1080, _1081, _84, _85,)
_1083 = ('int8', 'int16', 'int32', 'int64', 'uint8', 'uint16', 'uint32', 'uint64', 'bfloat16', 'float16', 'float32', 'float64',)
_1084 = ('T', 'dtype', False, True, None, _1083, None,)
_1085 = (_1084,)
_1086 = ('start', '', 'int32', '',)
_1087 = ('limit', '', 'int32', '',)
_1088 = ('delta', '', 'int32', '',)
_1089 = (_1086, _1087, _1088, _87,)
_1090 = ('T', 'dtype', True, True, None, None, 0,)
_1091 = ('body', 'function', False, True, None, None, None,)
_1092 = (_1090, _1091,)
_1093 = ('row_pooling_sequence', '', 'int64', '',)
_1094 = ('col_pooling_sequence', '', 'int64', '',)
_1095 = (_57, _1093, _1094,)
_1096 = ('pooling_ratio', 'float', True, True, None, None, 4,)
_1097 = ('pseudo_random', 'bool', False, False, False, None, None,)
_1098 = ('overlapping', 'bool', False, False, False, None, None,)
_1099 = ('deterministic', 'bool', False, False, False, None, None,)
_1100 = ('float32', 'float64', 'int32', 'int64',)
_1101 = ('T', 'dtype', False, True, None, _1100, None,)
_1102 = (_1096, _1097, _1098, _1099, _84, _85, _1101,)
_1103 = ('scale', 'T', None, '',)
_1104 = ('offset', 'T', None, '',)
_1105 = ('mean', 'T', None, '',)
_1106 = ('variance', 'T', None, '',)
_1107 = (_3, _1103, _1104, _1105, _1106,)
_1108 = ('batch_mean', 'T', None, '',)
_1109 = ('batch_variance', 'T', None, '',)
_1110 = ('reserve_space_1', 'T', None, '',)
_1111 = ('reserve_space_2', 'T', None, '',)
_1112 = (_5, _1108, _1109, _1110, _1111,)
_1113 = ('float32',)
_1114 = ('T', 'dtype', False, True, None, _1113, None,)
_1115 = ('epsilon', 'float', False, False, 9.999999747378752e-05, None, None,)
_1116 = ('exponential_avg_factor', 'float', False, False, 1.0, None, None,)
_1117 = (_1114, _1115, _1116, _205, _687,)
_1118 = ('scale', 'U', None, '',)
_1119 = ('offset', 'U', None, '',)
_1120 = ('mean', 'U', None, '',)
_1121 = ('variance', 'U', None, '',)
_1122 = (_3, _1118, _1119, _1120, _1121,)
_1123 = ('batch_mean', 'U', None, '',)
_1124 = ('batch_variance', 'U', None, '',)
_1125 = ('reserve_space_1', 'U', None, '',)
_1126 = ('reserve_space_2', 'U', None, '',)
_1127 = (_5, _1123, _1124, _1125, _1126,)
_1128 = ('U', 'dtype', False, True, None, _1113, None,)
_1129 = (_135, _1128, _1115, _1116, _205, _687,)
_1130 = ('reserve_space_3', 'U', None, '',)
_1131 = (_5, _1123, _1124, _1125, _1126, _1130,)
_1132 = ('U', 'dtype', False, True, None, _870, None,)
_1133 = ('NHWC', 'NCHW', 'NDHWC', 'NCDHW',)
_1134 = ('data_format', 'string', False, False, 'NHWC', _1133, None,)
_1135 = (_135, _1132, _1115, _1116, _1134, _687,)
_1136 = ('paddings', '', 'int32', '',)
_1137 = (_87, _1136, _555,)
_1138 = ('REFLECT', 'SYMMETRIC',)
_1139 = ('mode', 'string', False, True, None, _1138, None,)
_1140 = (_207, _1139, _559, _203,)
_1141 = (_87, _347, _1136, _555,)
_1142 = ('resize_align_corners', 'bool', False, False, False, None, None,)
_1143 = (_584, _1142, _1139, _559, _203,)
_1144 = ('w_ru', 'T', None, '',)
_1145 = ('w_c', 'T', None, '',)
_1146 = ('b_ru', 'T', None, '',)
_1147 = ('b_c', 'T', None, '',)
_1148 = (_3, _366, _1144, _1145, _1146, _1147,)
_1149 = ('r', 'T', None, '',)
_1150 = ('c', 'T', None, '',)
_1151 = (_1149, _320, _1150, _378,)
_1152 = (_1114,)
_1153 = ('params', 'Tparams', None, '',)
_1154 = ('indices', 'Tindices', None, '',)
_1155 = (_1153, _1154,)
_1156 = ('output', 'Tparams', None, '',)
_1157 = (_1156,)
_1158 = ('Tparams', 'dtype', False, True, None, None, None,)
_1159 = ('Tindices', 'dtype', False, True, None, _72, None,)
_1160 = (_849, _1158, _1159,)
_1161 = ('Tindices', 'dtype', False, True, None, _147, None,)
_1162 = ('bad_indices_policy', 'string', False, False, '', None, None,)
_1163 = (_1158, _1161, _1162,)
_1164 = ('axis', 'Taxis', None, '',)
_1165 = (_1153, _1154, _1164,)
_1166 = ('batch_dims', 'int', False, False, 0, None, None,)
_1167 = ('Taxis', 'dtype', False, True, None, _72, None,)
_1168 = (_1166, _1158, _1161, _1167,)
_1169 = ('bbox_deltas', '', 'float32', '',)
_1170 = ('image_info', '', 'float32', '',)
_1171 = ('anchors', '', 'float32', '',)
_1172 = ('nms_threshold', '', 'float32', '',)
_1173 = ('pre_nms_topn', '', 'int32', '',)
_1174 = ('min_size', '', 'float32', '',)
_1175 = (_482, _1169, _1170, _1171, _1172, _1173, _1174,)
_1176 = ('rois', '', 'float32', '',)
_1177 = ('roi_probabilities', '', 'float32', '',)
_1178 = (_1176, _1177,)
_1179 = ('post_nms_topn', 'int', False, False, 300, None, None,)
_1180 = (_1179,)
_1181 = ('new_vocab_file', '', 'string', '',)
_1182 = ('old_vocab_file', '', 'string', '',)
_1183 = (_1181, _1182,)
_1184 = ('remapping', '', 'int64', '',)
_1185 = ('num_present', '', 'int32', '',)
_1186 = (_1184, _1185,)
_1187 = ('new_vocab_offset', 'int', False, True, None, None, 0,)
_1188 = ('num_new_vocab', 'int', False, True, None, None, 0,)
_1189 = ('old_vocab_size', 'int', False, False, -1, None, -1,)
_1190 = (_1187, _1188, _1189,)
_1191 = ('index', '', 'int64', '',)
_1192 = (_897, _1191,)
_1193 = ('components', 'output_types', None, '',)
_1194 = (_1193,)
_1195 = ('output_types', 'dtype', True, True, None, None, 1,)
_1196 = ('output_shapes', 'shape', True, True, None, None, 1,)
_1197 = (_1195, _1196,)
_1198 = ('program_key', '', 'string', '',)
_1199 = (_1198, _593, _594, _595,)
_1200 = ('sorted_row_ids', '', 'int32', '',)
_1201 = ('sorted_col_ids', '', 'int32', '',)
_1202 = ('id_counts', '', 'int32', '',)
_1203 = ('max_ids', '', 'int32', '',)
_1204 = ('max_uniques', '', 'int32', '',)
_1205 = (_1200, _1201, _620, _615, _1202, _1203, _1204,)
_1206 = ('mini_batch_splits', 'string', False, True, None, None, None,)
_1207 = (_597, _626, _629, _630, _604, _631, _1206,)
_1208 = (_1198, _593, _594, _595, _615, _1202,)
_1209 = ('num_minibatches_per_physical_sparse_core', '', 'int32', '',)
_1210 = (_617, _618, _619, _620, _621, _622, _1209,)
_1211 = ('mini_batch_in_csr', 'string', False, True, None, None, None,)
_1212 = (_597, _626, _627, _628, _629, _630, _604, _631, _1211,)
_1213 = ('serialized_options', '', 'string', '',)
_1214 = (_1213,)
_1215 = (_181,)
_1216 = ('row_ids_list', '', 'int32', 'N',)
_1217 = ('col_ids_list', '', 'int32', 'N',)
_1218 = ('gains_list', '', 'float32', 'N',)
_1219 = (_1216, _1217, _1218,)
_1220 = ('max_ids_per_sparse_core', '', 'int32', '',)
_1221 = ('max_unique_ids_per_sparse_core', '', 'int32', '',)
_1222 = (_1220, _1221,)
_1223 = ('sample_count_list', 'int', True, True, None, None, None,)
_1224 = ('col_offset_list', 'int', True, True, None, None, None,)
_1225 = (_1223, _1224, _626, _629, _630, _604, _631, _14,)
_1226 = ('iter_id', '', 'int64', '',)
_1227 = (_1226,)
_1228 = ('T', 'dtype', False, False, 'float32', _206, None,)
_1229 = (_1228,)
_1230 = ('table_handle', '', 'string', '',)
_1231 = (_1230,)
_1232 = ('use_node_name_sharing', 'bool', False, False, False, None, None,)
_1233 = (_35, _36, _1232, _106, _107,)
_1234 = ('value_range', 'T', None, '',)
_1235 = ('nbins', '', 'int32', '',)
_1236 = (_125, _1234, _1235,)
_1237 = ('out', 'dtype', None, '',)
_1238 = (_1237,)
_1239 = ('dtype', 'dtype', False, False, 'int32', _72, None,)
_1240 = (_353, _1239,)
_1241 = (_1031, _1037,)
_1242 = ('output', 'Treal', None, '',)
_1243 = (_1242,)
_1244 = ('Treal', 'dtype', False, False, 'float32', _101, None,)
_1245 = (_1244, _1035,)
_1246 = (_167,)
_1247 = ('cond', 'Tcond', None, '',)
_1248 = (_1247, _458,)
_1249 = ('Tcond', 'dtype', False, True, None, None, None,)
_1250 = ('then_branch', 'function', False, True, None, None, None,)
_1251 = ('else_branch', 'function', False, True, None, None, None,)
_1252 = (_1249, _460, _461, _1250, _1251, _463,)
_1253 = (_337, _3,)
_1254 = ('images', 'dtype', None, '',)
_1255 = ('transforms', '', 'float32', '',)
_1256 = ('output_shape', '', 'int32', '',)
_1257 = (_1254, _1255, _1256,)
_1258 = ('transformed_images', 'dtype', None, '',)
_1259 = (_1258,)
_1260 = ('uint8', 'int32', 'int64', 'float16', 'bfloat16', 'float32', 'float64',)
_1261 = ('dtype', 'dtype', False, True, None, _1260, None,)
_1262 = ('interpolation', 'string', False, True, None, None, None,)
_1263 = ('fill_mode', 'string', False, False, 'CONSTANT', None, None,)
_1264 = (_1261, _1262, _1263,)
_1265 = ('fill_value', '', 'float32', '',)
_1266 = (_1254, _1255, _1256, _1265,)
_1267 = ('tensor', 'dtype', None, '',)
_1268 = (_1267,)
_1269 = ('memory_region_name', 'string', False, True, None, None, None,)
_1270 = (_183, _17, _1269,)
_1271 = ('writer', '', 'resource', '',)
_1272 = ('event', '', 'string', '',)
_1273 = (_1271, _1272,)
_1274 = ('predictions', '', 'float32', '',)
_1275 = ('targets', 'T', None, '',)
_1276 = (_1274, _1275,)
_1277 = ('precision', '', 'bool', '',)
_1278 = (_1277,)
_1279 = ('k', 'int', False, True, None, None, None,)
_1280 = (_1279, _392,)
_1281 = ('k', 'T', None, '',)
_1282 = (_1274, _1275, _1281,)
_1283 = ('keys', 'Tkey', None, '',)
_1284 = ('values', 'Tval', None, '',)
_1285 = (_1230, _1283, _1284,)
_1286 = ('Tkey', 'dtype', False, True, None, None, None,)
_1287 = ('Tval', 'dtype', False, True, None, None, None,)
_1288 = (_1286, _1287,)
_1289 = ('filename', '', 'string', '',)
_1290 = (_1230, _1289,)
_1291 = ('key_index', 'int', False, True, None, None, -2,)
_1292 = ('value_index', 'int', False, True, None, None, -2,)
_1293 = ('vocab_size', 'int', False, False, -1, None, -1,)
_1294 = ('delimiter', 'string', False, False, '\t', None, None,)
_1295 = ('offset', 'int', False, False, 0, None, None,)
_1296 = (_1291, _1292, _1293, _1294, _1295,)
_1297 = (_104, _1289,)
_1298 = (_104, _1283, _1284,)
_1299 = ('i', '', 'int32', '',)
_1300 = (_3, _1299, _306,)
_1301 = ('bfloat16', 'float16', 'float32', 'float64', 'int8', 'int16', 'int32', 'int64', 'complex64', 'complex128',)
_1302 = ('T', 'dtype', False, True, None, _1301, None,)
_1303 = (_1302,)
_1304 = ('y', '', 'bool', '',)
_1305 = (_1304,)
_1306 = ('ref', 'dtype', None, '',)
_1307 = (_1306,)
_1308 = ('is_initialized', '', 'bool', '',)
_1309 = (_1308,)
_1310 = ('output', 'output_dtype', None, '',)
_1311 = ('segments', '', 'int32', '',)
_1312 = (_1310, _1311,)
_1313 = ('output_dtype', 'dtype', False, False, 'float32', _206, None,)
_1314 = (_667, _1313,)
_1315 = ('distances', '', 'float32', '',)
_1316 = (_1315, _120,)
_1317 = (_1191,)
_1318 = ('points', '', 'float32', '',)
_1319 = ('num_to_sample', '', 'int64', '',)
_1320 = ('num_retries_per_sample', '', 'int64', '',)
_1321 = (_1318, _1319, _120, _1320,)
_1322 = ('samples', '', 'float32', '',)
_1323 = (_1322,)
_1324 = (_304,)
_1325 = ('depth_radius', 'int', False, False, 5, None, None,)
_1326 = ('bias', 'float', False, False, 1.0, None, None,)
_1327 = ('alpha', 'float', False, False, 1.0, None, None,)
_1328 = ('beta', 'float', False, False, 0.5, None, None,)
_1329 = ('T', 'dtype', False, False, 'float32', _134, None,)
_1330 = (_1325, _1326, _1327, _1328, _1329,)
_1331 = (_3, _365, _366, _367, _368, _369, _370, _338,)
_1332 = ('alpha', 'float', False, False, 0.20000000298023224, None, None,)
_1333 = (_1332, _1228,)
_1334 = (_81, _82, _83, _1075, _84, _85,)
_1335 = ('start', 'T', None, '',)
_1336 = ('stop', 'T', None, '',)
_1337 = ('num', 'Tidx', None, '',)
_1338 = (_1335, _1336, _1337,)
_1339 = (_189, _73,)
_1340 = ('idx', 'out_idx', None, '',)
_1341 = (_733, _1340,)
_1342 = ('out_idx', 'dtype', False, False, 'int32', _72, None,)
_1343 = (_34, _1342,)
_1344 = ('ckpt_path', '', 'string', '',)
_1345 = ('old_tensor_name', '', 'string', '',)
_1346 = ('row_remapping', '', 'int64', '',)
_1347 = ('col_remapping', '', 'int64', '',)
_1348 = ('initializing_values', '', 'float32', '',)
_1349 = (_1344, _1345, _1346, _1347, _1348,)
_1350 = ('output_matrix', '', 'float32', '',)
_1351 = (_1350,)
_1352 = ('num_rows', 'int', False, True, None, None, 0,)
_1353 = ('num_cols', 'int', False, True, None, None, 1,)
_1354 = ('max_rows_in_memory', 'int', False, False, -1, None, None,)
_1355 = (_1352, _1353, _1354,)
_1356 = ('sign', 'T', None, '',)
_1357 = ('log_abs_determinant', 'T', None, '',)
_1358 = (_1356, _1357,)
_1359 = ('float16', 'float32', 'float64', 'complex64', 'complex128',)
_1360 = ('T', 'dtype', False, True, None, _1359, None,)
_1361 = (_1360,)
_1362 = ('logits', 'T', None, '',)
_1363 = (_1362,)
_1364 = ('logsoftmax', 'T', None, '',)
_1365 = (_1364,)
_1366 = ('x', '', 'bool', '',)
_1367 = (_1366, _1304,)
_1368 = (_1366,)
_1369 = ('keys', 'Tkeys', None, '',)
_1370 = ('values', 'Tvalues', None, '',)
_1371 = (_1369, _1370,)
_1372 = ('Tkeys', 'dtype', False, True, None, None, None,)
_1373 = ('Tvalues', 'dtype', False, True, None, None, None,)
_1374 = (_1372, _1373,)
_1375 = ('keys', 'Tin', None, '',)
_1376 = ('default_value', 'Tout', None, '',)
_1377 = (_1230, _1375, _1376,)
_1378 = ('values', 'Tout', None, '',)
_1379 = (_1378,)
_1380 = ('Tin', 'dtype', False, True, None, None, None,)
_1381 = ('Tout', 'dtype', False, True, None, None, None,)
_1382 = (_1380, _1381,)
_1383 = (_104, _1375, _1376,)
_1384 = (_1230, _1375, _1378,)
_1385 = (_104, _1375, _1378,)
_1386 = (_104, _1375,)
_1387 = (_1380,)
_1388 = ('size', '', 'int64', '',)
_1389 = (_1388,)
_1390 = (_66,)
_1391 = ('sorted_inputs', 'T', None, '',)
_1392 = (_1391, _125,)
_1393 = ('out_type', 'dtype', False, False, 'int32', _72, None,)
_1394 = (_34, _1393,)
_1395 = ('lu', 'T', None, '',)
_1396 = ('p', 'output_idx_type', None, '',)
_1397 = (_1395, _1396,)
_1398 = ('output_idx_type', 'dtype', False, False, 'int32', _72, None,)
_1399 = (_220, _1398,)
_1400 = ('capacity', 'int', False, False, 0, None, 0,)
_1401 = ('memory_limit', 'int', False, False, 0, None, 0,)
_1402 = ('dtypes', 'dtype', True, True, None, None, None,)
_1403 = (_1400, _1401, _1402, _35, _36,)
_1404 = ('arguments', 'Targuments', None, '',)
_1405 = ('captured_inputs', 'Tcaptured', None, '',)
_1406 = (_1404, _1405,)
_1407 = ('output', 'output_types', None, '',)
_1408 = (_1407,)
_1409 = ('Targuments', 'dtype', True, True, None, None, 1,)
_1410 = ('Tcaptured', 'dtype', True, False, (), None, 0,)
_1411 = (_1409, _1410, _1195, _1196, _248, _1006,)
_1412 = (_347,)
_1413 = ('key', '', 'int64', '',)
_1414 = (_1413, _126,)
_1415 = ('values', 'dtypes', None, '',)
_1416 = (_1415,)
_1417 = ('dtypes', 'dtype', True, True, None, None, 1,)
_1418 = (_1400, _1401, _1417, _35, _36,)
_1419 = (_126,)
_1420 = (_1413, _1415,)
_1421 = ('transpose_a', 'bool', False, False, False, None, None,)
_1422 = ('transpose_b', 'bool', False, False, False, None, None,)
_1423 = ('bfloat16', 'float16', 'float32', 'float64', 'int32', 'int64', 'uint8', 'uint16', 'uint32', 'uint64', 'complex64', 'complex128',)
_1424 = ('T', 'dtype', False, True, None, _1423, None,)
_1425 = ('grad_a', 'bool', False, False, False, None, None,)
_1426 = ('grad_b', 'bool', False, False, False, None, None,)
_1427 = (_1421, _1422, _1424, _1425, _1426,)
_1428 = ('pattern', '', 'string', '',)
_1429 = (_1428,)
_1430 = ('filenames', '', 'string', '',)
_1431 = (_1430,)
_1432 = ('num_lower', 'Tindex', None, '',)
_1433 = ('num_upper', 'Tindex', None, '',)
_1434 = (_87, _1432, _1433,)
_1435 = ('Tindex', 'dtype', False, False, 'int64', _72, None,)
_1436 = (_34, _1435,)
_1437 = ('k', '', 'int32', '',)
_1438 = ('padding_value', 'T', None, '',)
_1439 = (_87, _1437, _1438,)
_1440 = ('LEFT_RIGHT', 'RIGHT_LEFT', 'LEFT_LEFT', 'RIGHT_RIGHT',)
_1441 = ('align', 'string', False, False, 'RIGHT_LEFT', _1440, None,)
_1442 = (_34, _1441,)
_1443 = ('num_rows', '', 'int32', '',)
_1444 = ('num_cols', '', 'int32', '',)
_1445 = (_295, _1437, _1443, _1444, _1438,)
_1446 = (_218, _220,)
_1447 = ('T', 'dtype', False, True, None, _99, None,)
_1448 = (_1447,)
_1449 = (_87, _295, _1437,)
_1450 = (_220, _301,)
_1451 = ('bfloat16', 'float64', 'float32', 'float16', 'complex64', 'complex128',)
_1452 = ('T', 'dtype', False, True, None, _1451, None,)
_1453 = (_217, _218, _1452,)
_1454 = ('float32', 'float64', 'int32', 'uint8', 'int16', 'int8', 'int64', 'bfloat16', 'uint16', 'float16', 'uint32', 'uint64', 'qint8', 'quint8', 'qint32', 'qint16', 'quint16',)
_1455 = ('T', 'dtype', False, True, None, _1454, None,)
_1456 = (_71, _1455, _73,)
_1457 = ('float16', 'bfloat16', 'float32', 'float64', 'int32', 'int64', 'uint8', 'int16', 'int8', 'uint16', 'qint8',)
_1458 = ('T', 'dtype', False, False, 'float32', _1457, None,)
_1459 = (_1458, _200, _201, _561, _562, _858,)
_1460 = (_209, _210, _203, _212, _135,)
_1461 = ('grad', 'T', None, '',)
_1462 = ('argmax', 'Targmax', None, '',)
_1463 = (_87, _1461, _1462,)
_1464 = ('include_batch_in_index', 'bool', False, False, False, None, None,)
_1465 = ('Targmax', 'dtype', False, True, None, _72, None,)
_1466 = (_200, _201, _203, _1464, _1465, _667,)
_1467 = ('ksize', '', 'int32', '',)
_1468 = ('strides', '', 'int32', '',)
_1469 = (_87, _1467, _1468,)
_1470 = (_1458, _203, _858,)
_1471 = (_57, _1462,)
_1472 = ('Targmax', 'dtype', False, False, 'int64', _72, None,)
_1473 = (_200, _201, _1472, _203, _1464, _667,)
_1474 = ('bfloat16', 'float16', 'float32', 'float64', 'int8', 'uint8', 'int16', 'uint16', 'int32', 'uint32', 'int64', 'uint64',)
_1475 = ('T', 'dtype', False, True, None, _1474, None,)
_1476 = (_1475,)
_1477 = ('value_index', '', 'int32', '',)
_1478 = (_57, _1477,)
_1479 = (_34, _14,)
_1480 = ('checkpoint_prefixes', '', 'string', '',)
_1481 = ('destination_prefix', '', 'string', '',)
_1482 = (_1480, _1481,)
_1483 = ('delete_old_dirs', 'bool', False, False, True, None, None,)
_1484 = ('allow_missing_files', 'bool', False, False, False, None, None,)
_1485 = (_1483, _1484,)
_1486 = (_193, _813,)
_1487 = ('upper_frequency_limit', 'float', False, False, 4000.0, None, None,)
_1488 = ('lower_frequency_limit', 'float', False, False, 20.0, None, None,)
_1489 = ('filterbank_channel_count', 'int', False, False, 40, None, None,)
_1490 = ('dct_coefficient_count', 'int', False, False, 13, None, None,)
_1491 = (_1487, _1488, _1489, _1490,)
_1492 = ('paddings', 'Tpaddings', None, '',)
_1493 = (_87, _1492,)
_1494 = ('Tpaddings', 'dtype', False, False, 'int32', _72, None,)
_1495 = (_34, _1494, _1139,)
_1496 = ('int32', 'int64', 'float16', 'float16', 'bfloat16', 'float32', 'float64',)
_1497 = ('T', 'dtype', False, True, None, _1496, None,)
_1498 = (_1497,)
_1499 = ('num_samples', '', 'int32', '',)
_1500 = (_1362, _1499,)
_1501 = (_1310,)
_1502 = ('output_dtype', 'dtype', False, False, 'int64', _72, None,)
_1503 = (_84, _85, _667, _1502,)
_1504 = (_112,)
_1505 = (_35, _36, _1232, _106, _107, _115, _116, _117,)
_1506 = (_35, _36, _1232, _106, _107, _115,)
_1507 = ('mutex', '', 'resource', '',)
_1508 = (_1507,)
_1509 = ('centers', '', 'float32', '',)
_1510 = ('k', '', 'int64', '',)
_1511 = (_1318, _1509, _1510,)
_1512 = ('nearest_center_indices', '', 'int64', '',)
_1513 = ('nearest_center_distances', '', 'float32', '',)
_1514 = (_1512, _1513,)
_1515 = ('x1', 'T', None, '',)
_1516 = ('x2', 'T', None, '',)
_1517 = (_1515, _1516,)
_1518 = ('T', 'dtype', False, False, 'float32', _236, None,)
_1519 = (_1518,)
_1520 = ('shape', 'shape_dtype', None, '',)
_1521 = (_1520,)
_1522 = ('dtype', 'dtype', False, False, 'int64', None, None,)
_1523 = ('shape_dtype', 'dtype', False, False, 'int64', None, None,)
_1524 = (_1522, _1523,)
_1525 = ('max_output_size', '', 'int32', '',)
_1526 = (_481, _482, _1525,)
_1527 = ('selected_indices', '', 'int32', '',)
_1528 = (_1527,)
_1529 = ('iou_threshold', 'float', False, False, 0.5, None, None,)
_1530 = (_1529,)
_1531 = ('boxes', 'T', None, '',)
_1532 = ('scores', 'T', None, '',)
_1533 = ('iou_threshold', 'T_threshold', None, '',)
_1534 = (_1531, _1532, _1525, _1533,)
_1535 = ('T_threshold', 'dtype', False, False, 'float32', _59, None,)
_1536 = (_60, _1535,)
_1537 = ('score_threshold', 'T_threshold', None, '',)
_1538 = (_1531, _1532, _1525, _1533, _1537,)
_1539 = ('valid_outputs', '', 'int32', '',)
_1540 = (_1527, _1539,)
_1541 = ('pad_to_max_output_size', 'bool', False, False, False, None, None,)
_1542 = (_60, _1535, _1541,)
_1543 = ('iou_threshold', 'T', None, '',)
_1544 = ('score_threshold', 'T', None, '',)
_1545 = ('soft_nms_sigma', 'T', None, '',)
_1546 = (_1531, _1532, _1525, _1543, _1544, _1545,)
_1547 = ('selected_scores', 'T', None, '',)
_1548 = (_1527, _1547, _1539,)
_1549 = (_60, _1541,)
_1550 = ('overlaps', '', 'float32', '',)
_1551 = ('overlap_threshold', '', 'float32', '',)
_1552 = (_1550, _482, _1525, _1551, _486,)
_1553 = ('n', '', 'int32', '',)
_1554 = (_87, _1553,)
_1555 = (_125,)
_1556 = (_736, _667,)
_1557 = ('indices', 'TI', None, '',)
_1558 = ('depth', '', 'int32', '',)
_1559 = ('on_value', 'T', None, '',)
_1560 = ('off_value', 'T', None, '',)
_1561 = (_1557, _1558, _1559, _1560,)
_1562 = ('uint8', 'int8', 'int32', 'int64',)
_1563 = ('TI', 'dtype', False, False, 'int64', _1562, None,)
_1564 = (_869, _34, _1563,)
_1565 = ('bfloat16', 'float16', 'float32', 'float64', 'int8', 'uint8', 'int16', 'uint16', 'int32', 'uint32', 'int64', 'uint64', 'complex64', 'complex128', 'bool',)
_1566 = ('T', 'dtype', False, True, None, _1565, None,)
_1567 = (_1566,)
_1568 = ('components', 'Toutput_types', None, '',)
_1569 = (_1568,)
_1570 = ('optional', '', 'variant', '',)
_1571 = (_1570,)
_1572 = ('Toutput_types', 'dtype', True, True, None, None, 1,)
_1573 = (_1572,)
_1574 = ('has_value', '', 'bool', '',)
_1575 = (_1574,)
_1576 = (_529,)
_1577 = ('axis', 'int', False, False, 0, None, None,)
_1578 = (_14, _34, _1577,)
_1579 = (_34, _1494,)
_1580 = ('constant_values', 'T', None, '',)
_1581 = (_87, _1492, _1580,)
_1582 = (_14, _34, _17,)
_1583 = ('shape', 'T', None, '',)
_1584 = ('means', 'dtype', None, '',)
_1585 = ('stdevs', 'dtype', None, '',)
_1586 = ('minvals', 'dtype', None, '',)
_1587 = ('maxvals', 'dtype', None, '',)
_1588 = (_1583, _1584, _1585, _1586, _1587,)
_1589 = ('dtype', 'dtype', False, True, None, _206, None,)
_1590 = (_84, _85, _1589, _639,)
_1591 = ('serialized', '', 'string', '',)
_1592 = ('names', '', 'string', '',)
_1593 = ('sparse_keys', '', 'string', 'Nsparse',)
_1594 = ('dense_keys', '', 'string', 'Ndense',)
_1595 = ('dense_defaults', 'Tdense', None, '',)
_1596 = (_1591, _1592, _1593, _1594, _1595,)
_1597 = ('sparse_indices', '', 'int64', 'Nsparse',)
_1598 = ('sparse_values', 'sparse_types', None, '',)
_1599 = ('sparse_shapes', '', 'int64', 'Nsparse',)
_1600 = ('dense_values', 'Tdense', None, '',)
_1601 = (_1597, _1598, _1599, _1600,)
_1602 = ('Nsparse', 'int', False, True, None, None, 0,)
_1603 = ('Ndense', 'int', False, True, None, None, 0,)
_1604 = ('float32', 'int64', 'string',)
_1605 = ('sparse_types', 'dtype', True, True, None, _1604, 0,)
_1606 = ('Tdense', 'dtype', True, True, None, _1604, 0,)
_1607 = ('dense_shapes', 'shape', True, True, None, None, 0,)
_1608 = (_1602, _1603, _1605, _1606, _1607,)
_1609 = ('sparse_keys', '', 'string', '',)
_1610 = ('dense_keys', '', 'string', '',)
_1611 = ('ragged_keys', '', 'string', '',)
_1612 = (_1591, _1592, _1609, _1610, _1611, _1595,)
_1613 = ('sparse_indices', '', 'int64', 'num_sparse',)
_1614 = ('sparse_shapes', '', 'int64', 'num_sparse',)
_1615 = ('ragged_values', 'ragged_value_types', None, '',)
_1616 = ('ragged_row_splits', 'ragged_split_types', None, '',)
_1617 = (_1613, _1598, _1614, _1600, _1615, _1616,)
_1618 = ('num_sparse', 'int', False, True, None, None, 0,)
_1619 = ('ragged_value_types', 'dtype', True, True, None, _1604, 0,)
_1620 = ('ragged_split_types', 'dtype', True, True, None, _72, 0,)
_1621 = (_1606, _1618, _1605, _1619, _1620, _1607,)
_1622 = ('debug_name', '', 'string', '',)
_1623 = ('context_dense_defaults', 'Tcontext_dense', None, '',)
_1624 = (_1591, _1622, _1623,)
_1625 = ('context_sparse_indices', '', 'int64', 'Ncontext_sparse',)
_1626 = ('context_sparse_values', 'context_sparse_types', None, '',)
_1627 = ('context_sparse_shapes', '', 'int64', 'Ncontext_sparse',)
_1628 = ('context_dense_values', 'Tcontext_dense', None, '',)
_1629 = ('feature_list_sparse_indices', '', 'int64', 'Nfeature_list_sparse',)
_1630 = ('feature_list_sparse_values', 'feature_list_sparse_types', None, '',)
_1631 = ('feature_list_sparse_shapes', '', 'int64', 'Nfeature_list_sparse',)
_1632 = ('feature_list_dense_values', 'feature_list_dense_types', None, '',)
_1633 = ('feature_list_dense_lengths', '', 'int64', 'Nfeature_list_dense',)
_1634 = (_1625, _1626, _1627, _1628, _1629, _1630, _1631, _1632, _1633,)
_1635 = ('feature_list_dense_missing_assumed_empty', 'string', True, True, None, None, 0,)
_1636 = ('context_sparse_keys', 'string', True, True, None, None, 0,)
_1637 = ('context_dense_keys', 'string', True, True, None, None, 0,)
_1638 = ('feature_list_sparse_keys', 'string', True, True, None, None, 0,)
_1639 = ('feature_list_dense_keys', 'string', True, True, None, None, 0,)
_1640 = ('Ncontext_sparse', 'int', False, False, 0, None, 0,)
_1641 = ('Ncontext_dense', 'int', False, False, 0, None, 0,)
_1642 = ('Nfeature_list_sparse', 'int', False, False, 0, None, 0,)
_1643 = ('Nfeature_list_dense', 'int', False, False, 0, None, 0,)
_1644 = ('context_sparse_types', 'dtype', True, False, (), _1604, 0,)
_1645 = ('Tcontext_dense', 'dtype', True, False, (), _1604, 0,)
_1646 = ('feature_list_dense_types', 'dtype', True, False, (), _1604, 0,)
_1647 = ('context_dense_shapes', 'shape', True, False, (), None, 0,)
_1648 = ('feature_list_sparse_types', 'dtype', True, False, (), _1604, 0,)
_1649 = ('feature_list_dense_shapes', 'shape', True, False, (), None, 0,)
_1650 = (_1635, _1636, _1637, _1638, _1639, _1640, _1641, _1642, _1643, _1644, _1645, _1646, _1647, _1648, _1649,)
_1651 = ('context_sparse_keys', '', 'string', '',)
_1652 = ('context_dense_keys', '', 'string', '',)
_1653 = ('context_ragged_keys', '', 'string', '',)
_1654 = ('feature_list_sparse_keys', '', 'string', '',)
_1655 = ('feature_list_dense_keys', '', 'string', '',)
_1656 = ('feature_list_ragged_keys', '', 'string', '',)
_1657 = ('feature_list_dense_missing_assumed_empty', '', 'bool', '',)
_1658 = (_1591, _1622, _1651, _1652, _1653, _1654, _1655, _1656, _1657, _1623,)
_1659 = ('context_ragged_values', 'context_ragged_value_types', None, '',)
_1660 = ('context_ragged_row_splits', 'context_ragged_split_types', None, '',)
_1661 = ('feature_list_ragged_values', 'feature_list_ragged_value_types', None, '',)
_1662 = ('feature_list_ragged_outer_splits', 'feature_list_ragged_split_types', None, '',)
_1663 = ('feature_list_ragged_inner_splits', 'feature_list_ragged_split_types', None, '',)
_1664 = (_1625, _1626, _1627, _1628, _1659, _1660, _1629, _1630, _1631, _1632, _1633, _1661, _1662, _1663,)
_1665 = ('context_ragged_value_types', 'dtype', True, False, (), _1604, 0,)
_1666 = ('context_ragged_split_types', 'dtype', True, False, (), _72, 0,)
_1667 = ('feature_list_ragged_value_types', 'dtype', True, False, (), _1604, 0,)
_1668 = ('feature_list_ragged_split_types', 'dtype', True, False, (), _72, 0,)
_1669 = (_1640, _1645, _1644, _1665, _1666, _1647, _1642, _1643, _1646, _1648, _1667, _1668, _1649,)
_1670 = (_1591, _1595,)
_1671 = (_1613, _1598, _1614, _1600,)
_1672 = ('sparse_keys', 'string', True, True, None, None, 0,)
_1673 = ('dense_keys', 'string', True, True, None, None, 0,)
_1674 = (_1618, _1672, _1673, _1605, _1606, _1607,)
_1675 = ('feature_list_dense_missing_assumed_empty', '', 'string', '',)
_1676 = ('context_sparse_keys', '', 'string', 'Ncontext_sparse',)
_1677 = ('context_dense_keys', '', 'string', 'Ncontext_dense',)
_1678 = ('feature_list_sparse_keys', '', 'string', 'Nfeature_list_sparse',)
_1679 = ('feature_list_dense_keys', '', 'string', 'Nfeature_list_dense',)
_1680 = (_1591, _1675, _1676, _1677, _1678, _1679, _1623, _1622,)
_1681 = (_1625, _1626, _1627, _1628, _1629, _1630, _1631, _1632,)
_1682 = (_1640, _1641, _1642, _1643, _1644, _1645, _1646, _1647, _1648, _1649,)
_1683 = (_1591,)
_1684 = ('out_type', 'dtype', False, True, None, None, None,)
_1685 = (_1684,)
_1686 = ('args', 'Tin', None, '',)
_1687 = (_1686,)
_1688 = ('config', 'string', False, False, '', None, None,)
_1689 = ('config_proto', 'string', False, False, '', None, None,)
_1690 = ('executor_type', 'string', False, False, '', None, None,)
_1691 = (_460, _461, _248, _1688, _1689, _1690,)
_1692 = ('shape', 'shape', False, False, None, None, None,)
_1693 = (_183, _1692,)
_1694 = ('input', 'dtype', None, '',)
_1695 = (_1694,)
_1696 = ('y', '', 'uint8', '',)
_1697 = (_1696,)
_1698 = ('bfloat16', 'float32', 'float16', 'float64', 'int8', 'int16', 'int32', 'int64', 'complex64', 'complex128',)
_1699 = ('T', 'dtype', False, True, None, _1698, None,)
_1700 = (_1699,)
_1701 = ('output', '', 'variant', '',)
_1702 = (_1701,)
_1703 = ('shape', 'shape', False, False, (), None, None,)
_1704 = ('layout', 'int', True, False, (), None, None,)
_1705 = (_183, _1703, _1704,)
_1706 = ('inputs', 'dtypes', None, '',)
_1707 = (_1706,)
_1708 = ('shapes', 'shape', True, True, None, None, None,)
_1709 = ('layouts', 'int', True, False, (), None, None,)
_1710 = (_1417, _1708, _1709,)
_1711 = ('message', 'string', False, False, '', None, None,)
_1712 = (_34, _1711,)
_1713 = ('data', 'U', None, '',)
_1714 = (_87, _1713,)
_1715 = ('U', 'dtype', True, True, None, None, 0,)
_1716 = ('first_n', 'int', False, False, -1, None, None,)
_1717 = (_34, _1715, _1711, _1716, _168,)
_1718 = ('output_stream', 'string', False, False, 'stderr', None, None,)
_1719 = ('end', 'string', False, False, '\n', None, None,)
_1720 = (_1718, _1719,)
_1721 = (_929, _460, _461,)
_1722 = ('q', 'T', None, '',)
_1723 = (_1722, _1149,)
_1724 = (_323, _220,)
_1725 = ('signed_input', 'bool', False, False, True, None, None,)
_1726 = ('range_given', 'bool', False, False, False, None, None,)
_1727 = ('input_min', 'float', False, False, 0.0, None, None,)
_1728 = ('input_max', 'float', False, False, 0.0, None, None,)
_1729 = (_1725, _1048, _1726, _1727, _1728, _189,)
_1730 = ('input_min', 'T', None, '',)
_1731 = ('input_max', 'T', None, '',)
_1732 = (_87, _1730, _1731,)
_1733 = ('HALF_TO_EVEN', 'HALF_UP',)
_1734 = ('round_mode', 'string', False, False, 'HALF_TO_EVEN', _1733, None,)
_1735 = (_1725, _1048, _1726, _189, _1734, _868, _869,)
_1736 = ('num_bits', '', 'int32', '',)
_1737 = (_87, _1730, _1731, _1736,)
_1738 = ('range_given', 'bool', False, False, True, None, None,)
_1739 = (_1725, _1738, _189, _868, _869,)
_1740 = ('input', 'Tinput', None, '',)
_1741 = ('input_min', '', 'float32', '',)
_1742 = ('input_max', '', 'float32', '',)
_1743 = (_1740, _1741, _1742,)
_1744 = ('output_min', '', 'float32', '',)
_1745 = ('output_max', '', 'float32', '',)
_1746 = (_790, _1744, _1745,)
_1747 = ('Tinput', 'dtype', False, True, None, _864, None,)
_1748 = ('out_type', 'dtype', False, True, None, _864, None,)
_1749 = (_1747, _1748,)
_1750 = (_191, _861, _862,)
_1751 = (_57, _1744, _1745,)
_1752 = ('HALF_AWAY_FROM_ZERO', 'HALF_TO_EVEN',)
_1753 = ('round_mode', 'string', False, False, 'HALF_AWAY_FROM_ZERO', _1752, None,)
_1754 = ('ensure_minimum_range', 'float', False, False, 0.009999999776482582, None, None,)
_1755 = (_865, _867, _1753, _868, _869, _1754,)
_1756 = ('x', 'T1', None, '',)
_1757 = ('y', 'T2', None, '',)
_1758 = ('min_x', '', 'float32', '',)
_1759 = ('max_x', '', 'float32', '',)
_1760 = ('min_y', '', 'float32', '',)
_1761 = ('max_y', '', 'float32', '',)
_1762 = (_1756, _1757, _1758, _1759, _1760, _1761,)
_1763 = ('z', 'Toutput', None, '',)
_1764 = ('min_z', '', 'float32', '',)
_1765 = ('max_z', '', 'float32', '',)
_1766 = (_1763, _1764, _1765,)
_1767 = ('T1', 'dtype', False, True, None, _864, None,)
_1768 = ('T2', 'dtype', False, True, None, _864, None,)
_1769 = ('Toutput', 'dtype', False, False, 'qint32', _864, None,)
_1770 = (_1767, _1768, _1769,)
_1771 = ('min_input', '', 'float32', '',)
_1772 = ('max_input', '', 'float32', '',)
_1773 = (_87, _1771, _1772,)
_1774 = ('min_output', '', 'float32', '',)
_1775 = ('max_output', '', 'float32', '',)
_1776 = (_57, _1774, _1775,)
_1777 = ('ksize', 'int', True, True, None, None, None,)
_1778 = (_865, _1777, _559, _203,)
_1779 = ('t', 'Tinput', None, '',)
_1780 = ('t_min', '', 'float32', '',)
_1781 = ('t_max', '', 'float32', '',)
_1782 = ('m', 'Tinput', None, '',)
_1783 = ('m_min', '', 'float32', '',)
_1784 = ('m_max', '', 'float32', '',)
_1785 = ('v', 'Tinput', None, '',)
_1786 = ('v_min', '', 'float32', '',)
_1787 = ('v_max', '', 'float32', '',)
_1788 = ('beta', 'Tinput', None, '',)
_1789 = ('beta_min', '', 'float32', '',)
_1790 = ('beta_max', '', 'float32', '',)
_1791 = ('gamma', 'Tinput', None, '',)
_1792 = ('gamma_min', '', 'float32', '',)
_1793 = ('gamma_max', '', 'float32', '',)
_1794 = (_1779, _1780, _1781, _1782, _1783, _1784, _1785, _1786, _1787, _1788, _1789, _1790, _1791, _1792, _1793,)
_1795 = ('result', 'out_type', None, '',)
_1796 = ('result_min', '', 'float32', '',)
_1797 = ('result_max', '', 'float32', '',)
_1798 = (_1795, _1796, _1797,)
_1799 = (_1747, _1748, _312, _313,)
_1800 = ('input', 'T1', None, '',)
_1801 = ('bias', 'T2', None, '',)
_1802 = ('min_bias', '', 'float32', '',)
_1803 = ('max_bias', '', 'float32', '',)
_1804 = (_1800, _1801, _1771, _1772, _1802, _1803,)
_1805 = ('min_out', '', 'float32', '',)
_1806 = ('max_out', '', 'float32', '',)
_1807 = (_790, _1805, _1806,)
_1808 = (_1767, _1768, _1748,)
_1809 = ('input_mins', '', 'float32', 'N',)
_1810 = ('input_maxes', '', 'float32', 'N',)
_1811 = (_528, _529, _1809, _1810,)
_1812 = ('filter', 'Tfilter', None, '',)
_1813 = ('min_filter', '', 'float32', '',)
_1814 = ('max_filter', '', 'float32', '',)
_1815 = (_1740, _1812, _1771, _1772, _1813, _1814,)
_1816 = (_790, _1774, _1775,)
_1817 = ('Tfilter', 'dtype', False, True, None, _864, None,)
_1818 = ('out_type', 'dtype', False, False, 'qint32', _864, None,)
_1819 = (_1747, _1817, _1818, _559, _203, _571,)
_1820 = ('padding_list', 'int', True, False, (), None, None,)
_1821 = (_1747, _1817, _1818, _559, _203, _571, _1820,)
_1822 = ('min_freezed_output', '', 'float32', '',)
_1823 = ('max_freezed_output', '', 'float32', '',)
_1824 = (_1740, _1812, _1771, _1772, _1813, _1814, _1822, _1823,)
_1825 = ('out_type', 'dtype', False, False, 'quint8', _864, None,)
_1826 = (_1747, _1817, _1825, _559, _203, _571, _1820,)
_1827 = ('out_type', 'dtype', False, False, 'qint8', _864, None,)
_1828 = (_1747, _1817, _1827, _559, _203, _571, _1820,)
_1829 = ('bias', '', 'float32', '',)
_1830 = (_1740, _1812, _1829, _1771, _1772, _1813, _1814,)
_1831 = ('bias', 'Tbias', None, '',)
_1832 = (_1740, _1812, _1831, _1771, _1772, _1813, _1814, _1822, _1823,)
_1833 = ('float32', 'qint32',)
_1834 = ('Tbias', 'dtype', False, True, None, _1833, None,)
_1835 = (_1747, _1817, _1834, _1825, _559, _203, _571, _1820,)
_1836 = (_1747, _1817, _1834, _1827, _559, _203, _571, _1820,)
_1837 = ('summand', 'Tsummand', None, '',)
_1838 = ('min_summand', '', 'float32', '',)
_1839 = ('max_summand', '', 'float32', '',)
_1840 = (_1740, _1812, _1831, _1771, _1772, _1813, _1814, _1822, _1823, _1837, _1838, _1839,)
_1841 = ('Tsummand', 'dtype', False, True, None, _864, None,)
_1842 = (_1747, _1817, _1834, _1841, _1825, _559, _203, _571, _1820,)
_1843 = ('summand', '', 'float32', '',)
_1844 = (_1740, _1812, _1829, _1771, _1772, _1813, _1814, _1843,)
_1845 = ('x_min', '', 'float32', '',)
_1846 = ('x_max', '', 'float32', '',)
_1847 = (_3, _1845, _1846,)
_1848 = ('y_min', '', 'float32', '',)
_1849 = ('y_max', '', 'float32', '',)
_1850 = (_5, _1848, _1849,)
_1851 = ('output_range_given', 'bool', False, False, False, None, None,)
_1852 = ('given_y_min', 'float', False, False, 0.0, None, None,)
_1853 = ('given_y_max', 'float', False, False, 0.0, None, None,)
_1854 = ('variance_epsilon', 'float', False, False, 9.999999747378752e-06, None, None,)
_1855 = ('min_separation', 'float', False, False, 0.0010000000474974513, None, None,)
_1856 = (_865, _1851, _1852, _1853, _1854, _1855,)
_1857 = ('a', 'T1', None, '',)
_1858 = ('b', 'T2', None, '',)
_1859 = ('min_a', '', 'float32', '',)
_1860 = ('max_a', '', 'float32', '',)
_1861 = ('min_b', '', 'float32', '',)
_1862 = ('max_b', '', 'float32', '',)
_1863 = (_1857, _1858, _1859, _1860, _1861, _1862,)
_1864 = ('out', 'Toutput', None, '',)
_1865 = (_1864, _1805, _1806,)
_1866 = ('Tactivation', 'dtype', False, False, 'quint8', _864, None,)
_1867 = (_1767, _1768, _1769, _1421, _1422, _1866,)
_1868 = (_1857, _1858, _1831, _1859, _1860, _1861, _1862,)
_1869 = ('MIN_FIRST', 'SCALED',)
_1870 = ('input_quant_mode', 'string', False, False, 'MIN_FIRST', _1869, None,)
_1871 = (_1767, _1768, _1834, _1769, _1421, _1422, _1870,)
_1872 = (_1857, _1858, _1831, _1859, _1860, _1861, _1862, _1822, _1823,)
_1873 = (_1864,)
_1874 = ('Toutput', 'dtype', False, True, None, _1113, None,)
_1875 = (_1767, _1768, _1834, _1874, _1421, _1422, _1870,)
_1876 = (_1857, _1858, _1829, _1859, _1860, _1861, _1862,)
_1877 = (_1767, _1768, _1769, _1421, _1422, _1870,)
_1878 = ('Toutput', 'dtype', False, False, 'quint8', _864, None,)
_1879 = (_1767, _1768, _1834, _1878, _1421, _1422, _1870,)
_1880 = ('features', 'Tinput', None, '',)
_1881 = ('min_features', '', 'float32', '',)
_1882 = ('max_features', '', 'float32', '',)
_1883 = (_1880, _1881, _1882,)
_1884 = ('activations', 'out_type', None, '',)
_1885 = ('min_activations', '', 'float32', '',)
_1886 = ('max_activations', '', 'float32', '',)
_1887 = (_1884, _1885, _1886,)
_1888 = (_1747, _1825,)
_1889 = (_1880, _49, _1881, _1882,)
_1890 = ('shape', 'Tshape', None, '',)
_1891 = (_473, _1890, _1741, _1742,)
_1892 = (_34, _588,)
_1893 = (_46, _347, _1054, _1055,)
_1894 = ('resized_images', 'T', None, '',)
_1895 = ('out_min', '', 'float32', '',)
_1896 = ('out_max', '', 'float32', '',)
_1897 = (_1894, _1895, _1896,)
_1898 = ('quint8', 'qint32', 'float32',)
_1899 = ('T', 'dtype', False, True, None, _1898, None,)
_1900 = ('align_corners', 'bool', False, False, False, None, None,)
_1901 = ('half_pixel_centers', 'bool', False, False, False, None, None,)
_1902 = (_1899, _1900, _1901,)
_1903 = ('input', 'Treal', None, '',)
_1904 = (_1903, _1037,)
_1905 = (_1903, _1037, _1038,)
_1906 = ('values', 'Tidx', None, '',)
_1907 = (_615, _1906, _821, _348,)
_1908 = (_615, _125, _826,)
_1909 = ('ragged_values', 'ragged_values_types', None, '',)
_1910 = ('ragged_row_splits', 'ragged_splits_types', None, '',)
_1911 = ('sparse_values', 'sparse_values_types', None, '',)
_1912 = ('sparse_shape', '', 'int64', 'Nsparse',)
_1913 = ('dense_inputs', 'dense_types', None, '',)
_1914 = (_1909, _1910, _1597, _1911, _1912, _1913,)
_1915 = ('output_values', 'out_values_type', None, '',)
_1916 = ('output_row_splits', 'out_row_splits_type', None, '',)
_1917 = (_1915, _1916,)
_1918 = ('input_order', 'string', False, True, None, None, None,)
_1919 = ('hashed_output', 'bool', False, True, None, None, None,)
_1920 = ('num_buckets', 'int', False, True, None, None, 0,)
_1921 = ('hash_key', 'int', False, True, None, None, None,)
_1922 = ('int64', 'string',)
_1923 = ('ragged_values_types', 'dtype', True, True, None, _1922, 0,)
_1924 = ('ragged_splits_types', 'dtype', True, True, None, _72, 0,)
_1925 = ('sparse_values_types', 'dtype', True, True, None, _1922, 0,)
_1926 = ('dense_types', 'dtype', True, True, None, _1922, 0,)
_1927 = ('out_values_type', 'dtype', False, True, None, _1922, None,)
_1928 = ('out_row_splits_type', 'dtype', False, True, None, _72, None,)
_1929 = (_1602, _1918, _1919, _1920, _1921, _1923, _1924, _1925, _1926, _1927, _1928,)
_1930 = ('value_rowids', '', 'int64', '',)
_1931 = ('nrows', '', 'int64', '',)
_1932 = ('default_value', 'T', None, '',)
_1933 = (_1930, _125, _1931, _1932,)
_1934 = ('output_value_rowids', '', 'int64', '',)
_1935 = ('output_values', 'T', None, '',)
_1936 = ('empty_row_indicator', '', 'bool', '',)
_1937 = ('reverse_index_map', '', 'int64', '',)
_1938 = (_1934, _1935, _1936, _1937,)
_1939 = ('params_nested_splits', 'Tsplits', None, 'PARAMS_RAGGED_RANK',)
_1940 = ('params_dense_values', 'Tvalues', None, '',)
_1941 = (_1939, _1940, _1154,)
_1942 = ('output_nested_splits', 'Tsplits', None, 'OUTPUT_RAGGED_RANK',)
_1943 = ('output_dense_values', 'Tvalues', None, '',)
_1944 = (_1942, _1943,)
_1945 = ('Tsplits', 'dtype', False, False, 'int64', _72, None,)
_1946 = ('PARAMS_RAGGED_RANK', 'int', False, True, None, None, 1,)
_1947 = ('OUTPUT_RAGGED_RANK', 'int', False, True, None, None, 0,)
_1948 = (_1373, _1159, _1945, _1946, _1947,)
_1949 = ('starts', 'T', None, '',)
_1950 = ('limits', 'T', None, '',)
_1951 = ('deltas', 'T', None, '',)
_1952 = (_1949, _1950, _1951,)
_1953 = ('rt_nested_splits', 'Tsplits', None, '',)
_1954 = ('rt_dense_values', 'T', None, '',)
_1955 = (_1953, _1954,)
_1956 = ('bfloat16', 'float32', 'float64', 'int32', 'int64',)
_1957 = ('T', 'dtype', False, False, 'int32', _1956, None,)
_1958 = (_1957, _1945,)
_1959 = ('encoded_ragged', '', 'variant', '',)
_1960 = (_1959,)
_1961 = ('output_nested_splits', 'Tsplits', None, 'output_ragged_rank',)
_1962 = (_1961, _1943,)
_1963 = ('input_ragged_rank', 'int', False, True, None, None, -1,)
_1964 = ('output_ragged_rank', 'int', False, True, None, None, 0,)
_1965 = (_1963, _1964, _1373, _1945,)
_1966 = ('rt_nested_splits', 'Tsplits', None, 'RAGGED_RANK',)
_1967 = (_1966, _1954,)
_1968 = ('sparse_dense_shape', '', 'int64', '',)
_1969 = (_28, _29, _1968,)
_1970 = ('RAGGED_RANK', 'int', False, True, None, None, 1,)
_1971 = (_1970, _34, _1945,)
_1972 = ('row_partition_tensors', 'Tindex', None, 'num_row_partition_tensors',)
_1973 = (_1890, _125, _1932, _1972,)
_1974 = ('int64', 'int32',)
_1975 = ('Tindex', 'dtype', False, True, None, _1974, None,)
_1976 = ('Tshape', 'dtype', False, True, None, _1974, None,)
_1977 = ('num_row_partition_tensors', 'int', False, True, None, None, 1,)
_1978 = ('row_partition_types', 'string', True, True, None, None, None,)
_1979 = (_34, _1975, _1976, _1977, _1978,)
_1980 = ('rt_dense_values', 'Tvalues', None, '',)
_1981 = (_1966, _1980,)
_1982 = ('RAGGED_RANK', 'int', False, True, None, None, 0,)
_1983 = ('batched_input', 'bool', False, True, None, None, None,)
_1984 = (_1982, _1373, _1945, _1983,)
_1985 = ('encoded_ragged_grad', '', 'variant', '',)
_1986 = ('row_splits', 'Tsplits', None, '',)
_1987 = ('dense_values_shape', '', 'int32', '',)
_1988 = (_1985, _1986, _1987,)
_1989 = ('dense_values_grad', 'Tvalues', None, '',)
_1990 = (_1989,)
_1991 = (_1373, _1945,)
_1992 = (_641, _1388,)
_1993 = (_54, _84, _85,)
_1994 = ('shape', 'S', None, '',)
_1995 = ('alpha', 'T', None, '',)
_1996 = (_1994, _1995,)
_1997 = (_84, _85, _724, _584,)
_1998 = ('index', 'dtype', None, '',)
_1999 = ('seed', 'Tseed', None, '',)
_2000 = ('max_index', 'dtype', None, '',)
_2001 = (_1998, _1999, _2000,)
_2002 = ('rounds', 'int', False, False, 4, None, None,)
_2003 = ('int32', 'uint32', 'int64', 'uint64',)
_2004 = ('dtype', 'dtype', False, True, None, _2003, None,)
_2005 = ('Tseed', 'dtype', False, True, None, _2003, None,)
_2006 = (_2002, _2004, _2005,)
_2007 = ('rate', 'dtype', None, '',)
_2008 = (_1994, _2007,)
_2009 = ('dtype', 'dtype', False, True, None, _583, None,)
_2010 = (_84, _85, _724, _2009,)
_2011 = ('rate', 'R', None, '',)
_2012 = (_1994, _2011,)
_2013 = ('float16', 'float32', 'float64', 'int32', 'int64',)
_2014 = ('R', 'dtype', False, False, 'float64', _2013, None,)
_2015 = ('dtype', 'dtype', False, False, 'int64', _2013, None,)
_2016 = (_84, _85, _724, _2014, _2015,)
_2017 = (_84, _85, _34,)
_2018 = (_1583,)
_2019 = ('minval', 'Tout', None, '',)
_2020 = ('maxval', 'Tout', None, '',)
_2021 = (_1583, _2019, _2020,)
_2022 = ('Tout', 'dtype', False, True, None, _72, None,)
_2023 = (_84, _85, _2022, _639,)
_2024 = ('start', 'Tidx', None, '',)
_2025 = ('limit', 'Tidx', None, '',)
_2026 = ('delta', 'Tidx', None, '',)
_2027 = (_2024, _2025, _2026,)
_2028 = ('output', 'Tidx', None, '',)
_2029 = (_2028,)
_2030 = ('bfloat16', 'float16', 'float32', 'float64', 'int8', 'int16', 'int32', 'int64', 'uint16', 'uint32', 'uint64',)
_2031 = ('Tidx', 'dtype', False, False, 'int32', _2030, None,)
_2032 = (_2031,)
_2033 = (_1289,)
_2034 = (_758,)
_2035 = ('file_pattern', 'string', False, True, None, None, None,)
_2036 = ('file_random_seed', 'int', False, False, 301, None, None,)
_2037 = ('file_shuffle_shift_ratio', 'float', False, False, 0.0, None, None,)
_2038 = ('file_buffer_size', 'int', False, False, 10000, None, None,)
_2039 = ('file_parallelism', 'int', False, False, 16, None, None,)
_2040 = ('batch_size', 'int', False, False, 32, None, None,)
_2041 = (_2035, _2036, _2037, _2038, _2039, _2040, _772,)
_2042 = ('tensor', 'tensor_type', None, '',)
_2043 = (_2042,)
_2044 = ('tensor_type', 'dtype', False, True, None, None, None,)
_2045 = ('tensor_name', 'string', False, True, None, None, None,)
_2046 = ('send_device', 'string', False, True, None, None, None,)
_2047 = ('send_device_incarnation', 'int', False, True, None, None, None,)
_2048 = ('recv_device', 'string', False, True, None, None, None,)
_2049 = ('client_terminated', 'bool', False, False, False, None, None,)
_2050 = (_2044, _2045, _2046, _2047, _2048, _2049,)
_2051 = ('inputs', '', 'string', '',)
_2052 = ('reduction_indices', '', 'int32', '',)
_2053 = (_2051, _2052,)
_2054 = ('separator', 'string', False, False, '', None, None,)
_2055 = (_71, _2054,)
_2056 = (_404, _10,)
_2057 = ('pred', '', 'bool', '',)
_2058 = (_165, _2057,)
_2059 = ('output_false', 'T', None, '',)
_2060 = ('output_true', 'T', None, '',)
_2061 = (_2059, _2060,)
_2062 = (_754, _1428,)
_2063 = ('rewrite', '', 'string', '',)
_2064 = (_754, _1428, _2063,)
_2065 = ('replace_global', 'bool', False, False, True, None, None,)
_2066 = (_2065,)
_2067 = ('float32', 'float64', 'int32', 'uint8', 'int16', 'int8', 'int64', 'bfloat16', 'uint16', 'float16', 'uint32', 'uint64', 'qint8',)
_2068 = ('T', 'dtype', False, True, None, _2067, None,)
_2069 = (_2068,)
_2070 = ('target', '', 'string', '',)
_2071 = (_2070, _1686,)
_2072 = (_257, _259, _248,)
_2073 = (_1744, _1745,)
_2074 = (_1747,)
_2075 = (_87, _1741, _1742,)
_2076 = ('T', 'dtype', False, False, 'qint32', _864, None,)
_2077 = ('clip_value_max', 'float', False, True, None, None, None,)
_2078 = (_2076, _2077,)
_2079 = ('requested_output_min', '', 'float32', '',)
_2080 = ('requested_output_max', '', 'float32', '',)
_2081 = (_1740, _1741, _1742, _2079, _2080,)
_2082 = (_87, _1741, _1742, _2079, _2080,)
_2083 = (_2076, _1825,)
_2084 = (_473, _1890,)
_2085 = (_46, _347,)
_2086 = ('resized_images', '', 'float32', '',)
_2087 = (_2086,)
_2088 = ('int8', 'uint8', 'int16', 'uint16', 'int32', 'int64', 'float16', 'float32', 'float64', 'bfloat16',)
_2089 = ('T', 'dtype', False, True, None, _2088, None,)
_2090 = (_2089, _1900,)
_2091 = (_2089, _1900, _1901,)
_2092 = ('int8', 'uint8', 'int16', 'uint16', 'int32', 'int64', 'bfloat16', 'float16', 'float32', 'float64', 'bfloat16',)
_2093 = ('T', 'dtype', False, True, None, _2092, None,)
_2094 = (_2093, _1900, _1901,)
_2095 = (_1894,)
_2096 = (_180, _1154,)
_2097 = (_1166, _849, _183, _1159,)
_2098 = (_183, _1159,)
_2099 = ('updates', 'dtype', None, '',)
_2100 = (_180, _1154, _2099,)
_2101 = ('dtype', 'dtype', False, True, None, _15, None,)
_2102 = (_2101, _1159,)
_2103 = ('ref', '', 'resource', '',)
_2104 = ('updates', 'T', None, '',)
_2105 = (_2103, _1154, _2104,)
_2106 = (_34, _1159, _176, _1162,)
_2107 = ('begin', 'Index', None, '',)
_2108 = ('end', 'Index', None, '',)
_2109 = ('strides', 'Index', None, '',)
_2110 = (_2103, _2107, _2108, _2109, _171,)
_2111 = ('Index', 'dtype', False, True, None, _72, None,)
_2112 = ('begin_mask', 'int', False, False, 0, None, None,)
_2113 = ('end_mask', 'int', False, False, 0, None, None,)
_2114 = ('ellipsis_mask', 'int', False, False, 0, None, None,)
_2115 = ('new_axis_mask', 'int', False, False, 0, None, None,)
_2116 = ('shrink_axis_mask', 'int', False, False, 0, None, None,)
_2117 = (_34, _2111, _2112, _2113, _2114, _2115, _2116,)
_2118 = ('file_pattern', '', 'string', '',)
_2119 = ('tensor_name', '', 'string', '',)
_2120 = (_2118, _2119,)
_2121 = ('tensor', 'dt', None, '',)
_2122 = (_2121,)
_2123 = ('dt', 'dtype', False, True, None, None, None,)
_2124 = ('preferred_shard', 'int', False, False, -1, None, None,)
_2125 = (_2123, _2124,)
_2126 = ('shape_and_slice', '', 'string', '',)
_2127 = (_2118, _2119, _2126,)
_2128 = ('prefix', '', 'string', '',)
_2129 = ('tensor_names', '', 'string', '',)
_2130 = ('shape_and_slices', '', 'string', '',)
_2131 = (_2128, _2129, _2130,)
_2132 = ('tensors', 'dtypes', None, '',)
_2133 = (_2132,)
_2134 = (_1417,)
_2135 = ('dims', '', 'bool', '',)
_2136 = (_473, _2135,)
_2137 = ('uint8', 'int8', 'uint16', 'int16', 'uint32', 'int32', 'uint64', 'int64', 'bool', 'bfloat16', 'float16', 'float32', 'float64', 'complex64', 'complex128', 'string',)
_2138 = ('T', 'dtype', False, True, None, _2137, None,)
_2139 = (_2138,)
_2140 = ('seq_lengths', 'Tlen', None, '',)
_2141 = (_87, _2140,)
_2142 = ('seq_dim', 'int', False, True, None, None, None,)
_2143 = ('batch_dim', 'int', False, False, 0, None, None,)
_2144 = ('Tlen', 'dtype', False, False, 'int64', _72, None,)
_2145 = (_2142, _2143, _34, _2144,)
_2146 = (_473, _539,)
_2147 = ('uint8', 'int8', 'uint16', 'int16', 'int32', 'uint32', 'int64', 'uint64', 'bool', 'bfloat16', 'float16', 'float32', 'float64', 'complex64', 'complex128', 'string',)
_2148 = ('T', 'dtype', False, True, None, _2147, None,)
_2149 = (_73, _2148,)
_2150 = ('alg', '', 'int32', '',)
_2151 = ('delta', '', 'uint64', '',)
_2152 = (_180, _2150, _2151,)
_2153 = ('value', '', 'int64', '',)
_2154 = (_2153,)
_2155 = ('algorithm', '', 'int64', '',)
_2156 = ('delta', '', 'int64', '',)
_2157 = (_180, _2155, _2156,)
_2158 = ('shift', 'Tshift', None, '',)
_2159 = (_87, _2158, _1164,)
_2160 = ('Tshift', 'dtype', False, True, None, _72, None,)
_2161 = (_34, _2160, _1167,)
_2162 = ('image_size', 'T', None, '',)
_2163 = ('bounding_boxes', '', 'float32', '',)
_2164 = (_2162, _2163,)
_2165 = ('begin', 'T', None, '',)
_2166 = ('size', 'T', None, '',)
_2167 = ('bboxes', '', 'float32', '',)
_2168 = (_2165, _2166, _2167,)
_2169 = ('uint8', 'int8', 'int16', 'int32', 'int64',)
_2170 = ('T', 'dtype', False, True, None, _2169, None,)
_2171 = ('min_object_covered', 'float', False, False, 0.10000000149011612, None, None,)
_2172 = (0.75, 1.3300000429153442,)
_2173 = ('aspect_ratio_range', 'float', True, False, _2172, None, None,)
_2174 = (0.05000000074505806, 1.0,)
_2175 = ('area_range', 'float', True, False, _2174, None, None,)
_2176 = ('max_attempts', 'int', False, False, 100, None, None,)
_2177 = ('use_image_if_no_bounding_boxes', 'bool', False, False, False, None, None,)
_2178 = (_2170, _84, _85, _2171, _2173, _2175, _2176, _2177,)
_2179 = ('min_object_covered', '', 'float32', '',)
_2180 = (_2162, _2163, _2179,)
_2181 = (_2170, _84, _85, _2173, _2175, _2176, _2177,)
_2182 = (_1289, _2129, _165,)
_2183 = ('shapes_and_slices', '', 'string', '',)
_2184 = (_1289, _2129, _2183, _165,)
_2185 = (_2128, _2129, _2130, _2132,)
_2186 = ('translation', '', 'float32', '',)
_2187 = (_46, _347, _64, _2186,)
_2188 = ('int8', 'uint8', 'int16', 'uint16', 'int32', 'int64', 'bfloat16', 'float16', 'float32', 'float64',)
_2189 = ('T', 'dtype', False, True, None, _2188, None,)
_2190 = ('kernel_type', 'string', False, False, 'lanczos3', None, None,)
_2191 = ('antialias', 'bool', False, False, True, None, None,)
_2192 = (_2189, _2190, _2191,)
_2193 = (_170, _1154, _2104,)
_2194 = (_16, _1159, _178,)
_2195 = ('float16', 'bfloat16', 'float32', 'float64', 'int32', 'int64',)
_2196 = ('T', 'dtype', False, True, None, _2195, None,)
_2197 = (_2196, _1159, _178,)
_2198 = ('shape', 'Tindices', None, '',)
_2199 = (_1154, _2104, _2198,)
_2200 = (_34, _1161, _1162,)
_2201 = (_16, _1159, _178, _1162,)
_2202 = (_87, _1154, _2104,)
_2203 = (_91, _1159, _1162,)
_2204 = (_34, _1159, _176,)
_2205 = ('segment_ids', 'Tindices', None, '',)
_2206 = (_165, _2205,)
_2207 = (_667, _1159,)
_2208 = ('num_segments', 'Tnumsegments', None, '',)
_2209 = (_165, _2205, _2208,)
_2210 = ('Tnumsegments', 'dtype', False, False, 'int32', _72, None,)
_2211 = (_667, _1159, _2210,)
_2212 = (_16, _1159,)
_2213 = (_16, _1159, _2210,)
_2214 = (_164, _304, _315,)
_2215 = ('float64', 'float32', 'float16',)
_2216 = ('T', 'dtype', False, True, None, _2215, None,)
_2217 = (_2216,)
_2218 = (_317, _220,)
_2219 = (_34, _2045, _2046, _2047, _2048, _2049,)
_2220 = ('serialized_sparse', 'out_type', None, '',)
_2221 = (_2220,)
_2222 = ('out_type', 'dtype', False, False, 'string', _879, None,)
_2223 = (_34, _2222,)
_2224 = ('set_indices', '', 'int64', '',)
_2225 = ('set_values', 'T', None, '',)
_2226 = ('set_shape', '', 'int64', '',)
_2227 = (_2224, _2225, _2226,)
_2228 = (_849, _851,)
_2229 = ('input', 'T', None, 'N',)
_2230 = (_2229,)
_2231 = ('output', 'out_type', None, 'N',)
_2232 = (_2231,)
_2233 = (_14, _34, _1393,)
_2234 = ('basename', '', 'string', '',)
_2235 = ('shard', '', 'int32', '',)
_2236 = ('num_shards', '', 'int32', '',)
_2237 = (_2234, _2235, _2236,)
_2238 = (_2234, _2236,)
_2239 = ('size', 'Index', None, '',)
_2240 = (_87, _2107, _2239,)
_2241 = (_34, _2111,)
_2242 = ('dim', '', 'int32', '',)
_2243 = ('num_results', '', 'int32', '',)
_2244 = ('skip', '', 'int32', '',)
_2245 = (_2242, _2243, _2244,)
_2246 = ('samples', 'dtype', None, '',)
_2247 = (_2246,)
_2248 = ('dtype', 'dtype', False, False, 'float32', _101, None,)
_2249 = (_2248,)
_2250 = ('softmax', 'T', None, '',)
_2251 = (_2250,)
_2252 = ('labels', 'T', None, '',)
_2253 = (_948, _2252,)
_2254 = ('backprop', 'T', None, '',)
_2255 = (_444, _2254,)
_2256 = (_1200, _1201, _620, _1202,)
_2257 = ('max_ids_per_sparse_core', 'int', False, True, None, None, 1,)
_2258 = ('max_unique_ids_per_sparse_core', 'int', False, True, None, None, 1,)
_2259 = (_1223, _1224, _626, _629, _630, _604, _2257, _2258, _631, _14,)
_2260 = (_34, _1494, _329,)
_2261 = (_87, _331, _1492,)
_2262 = (_34, _334, _1494,)
_2263 = ('a_indices', '', 'int64', '',)
_2264 = ('a_values', 'T', None, '',)
_2265 = ('a_shape', '', 'int64', '',)
_2266 = ('b_indices', '', 'int64', '',)
_2267 = ('b_values', 'T', None, '',)
_2268 = ('b_shape', '', 'int64', '',)
_2269 = ('thresh', 'Treal', None, '',)
_2270 = (_2263, _2264, _2265, _2266, _2267, _2268, _2269,)
_2271 = ('sum_indices', '', 'int64', '',)
_2272 = ('sum_values', 'T', None, '',)
_2273 = ('sum_shape', '', 'int64', '',)
_2274 = (_2271, _2272, _2273,)
_2275 = ('Treal', 'dtype', False, True, None, _666, None,)
_2276 = (_16, _2275,)
_2277 = (_418, _1906, _419, _821, _348,)
_2278 = ('indices', '', 'int64', 'N',)
_2279 = ('shapes', '', 'int64', 'N',)
_2280 = (_2278, _529, _2279,)
_2281 = ('output_shape', '', 'int64', '',)
_2282 = (_828, _1935, _2281,)
_2283 = ('concat_dim', 'int', False, True, None, None, None,)
_2284 = (_2283, _531, _34,)
_2285 = (_418, _125, _419, _826,)
_2286 = ('values', 'sparse_types', None, '',)
_2287 = (_2278, _2286, _2279, _1913,)
_2288 = ('output_values', 'out_type', None, '',)
_2289 = (_828, _2288, _2281,)
_2290 = ('N', 'int', False, True, None, None, 0,)
_2291 = ('sparse_types', 'dtype', True, True, None, _1922, 0,)
_2292 = ('out_type', 'dtype', False, True, None, _1922, None,)
_2293 = ('internal_type', 'dtype', False, True, None, _1922, None,)
_2294 = (_2290, _1919, _1920, _1921, _2291, _1926, _2292, _2293,)
_2295 = ('num_buckets', '', 'int64', '',)
_2296 = ('strong_hash', '', 'bool', '',)
_2297 = ('salt', '', 'int64', '',)
_2298 = (_2278, _2286, _2279, _1913, _2295, _2296, _2297,)
_2299 = ('output_values', '', 'int64', '',)
_2300 = (_828, _2299, _2281,)
_2301 = (_2290, _2291, _1926,)
_2302 = ('sep', '', 'string', '',)
_2303 = (_2278, _2286, _2279, _1913, _2302,)
_2304 = ('output_values', '', 'string', '',)
_2305 = (_828, _2304, _2281,)
_2306 = ('sp_indices', '', 'int64', '',)
_2307 = ('sp_values', 'T', None, '',)
_2308 = ('sp_shape', '', 'int64', '',)
_2309 = ('dense', 'T', None, '',)
_2310 = (_2306, _2307, _2308, _2309,)
_2311 = (_418, _125, _419, _1932,)
_2312 = (_828, _1935, _1936, _1937,)
_2313 = ('a', 'Ta', None, '',)
_2314 = ('b', 'Tb', None, '',)
_2315 = (_2313, _2314,)
_2316 = ('product', '', 'float32', '',)
_2317 = (_2316,)
_2318 = ('a_is_sparse', 'bool', False, False, False, None, None,)
_2319 = ('b_is_sparse', 'bool', False, False, False, None, None,)
_2320 = ('float32', 'bfloat16',)
_2321 = ('Ta', 'dtype', False, False, 'float32', _2320, None,)
_2322 = ('Tb', 'dtype', False, False, 'float32', _2320, None,)
_2323 = (_1421, _1422, _2318, _2319, _2321, _2322,)
_2324 = ('a', '', 'variant', '',)
_2325 = ('b', '', 'variant', '',)
_2326 = (_2324, _2325, _1995, _307,)
_2327 = ('c', '', 'variant', '',)
_2328 = (_2327,)
_2329 = (_2324, _338,)
_2330 = ('adjoint_a', 'bool', False, False, False, None, None,)
_2331 = ('adjoint_b', 'bool', False, False, False, None, None,)
_2332 = ('transpose_output', 'bool', False, False, False, None, None,)
_2333 = ('conjugate_output', 'bool', False, False, False, None, None,)
_2334 = (_34, _1421, _1422, _2330, _2331, _2332, _2333,)
_2335 = ('nnz', '', 'int32', '',)
_2336 = (_2335,)
_2337 = ('input', '', 'variant', '',)
_2338 = (_2337,)
_2339 = ('logits', '', 'variant', '',)
_2340 = (_2339,)
_2341 = ('softmax', '', 'variant', '',)
_2342 = (_2341,)
_2343 = ('type', 'dtype', False, True, None, _101, None,)
_2344 = (_2343,)
_2345 = ('permutation', '', 'int32', '',)
_2346 = (_2337, _2345,)
_2347 = (_2324, _2325,)
_2348 = (_410, _1421, _1422, _2330, _2331,)
_2349 = ('conjugate', 'bool', False, False, False, None, None,)
_2350 = (_2349, _410,)
_2351 = (_419,)
_2352 = ('input_indices', '', 'int64', '',)
_2353 = ('input_values', 'T', None, '',)
_2354 = ('input_shape', '', 'int64', '',)
_2355 = ('reduction_axes', '', 'int32', '',)
_2356 = (_2352, _2353, _2354, _2355,)
_2357 = (_71, _667,)
_2358 = (_71, _16,)
_2359 = (_2352, _2353, _2354,)
_2360 = (_828, _1935,)
_2361 = ('new_shape', '', 'int64', '',)
_2362 = (_2352, _2354, _2361,)
_2363 = (_828, _2281,)
_2364 = ('indices', 'Tidx', None, '',)
_2365 = ('segment_ids', 'Tsegmentids', None, '',)
_2366 = (_165, _2364, _2365,)
_2367 = ('Tsegmentids', 'dtype', False, False, 'int32', _72, None,)
_2368 = ('sparse_gradient', 'bool', False, False, False, None, None,)
_2369 = (_189, _73, _2367, _2368,)
_2370 = (_165, _2364, _2365, _2208,)
_2371 = (_189, _73, _2210, _2367, _2368,)
_2372 = (_667, _73, _2367, _2368,)
_2373 = (_667, _73, _2210, _2367, _2368,)
_2374 = ('shape', '', 'int64', '',)
_2375 = ('start', '', 'int64', '',)
_2376 = (_418, _125, _2374, _2375, _1388,)
_2377 = (_2306, _2307, _2308,)
_2378 = (_584,)
_2379 = ('labels', 'Tlabels', None, '',)
_2380 = (_948, _2379,)
_2381 = ('Tlabels', 'dtype', False, False, 'int64', _72, None,)
_2382 = (_207, _2381,)
_2383 = (_2263, _2264, _2265, _2266, _2267, _2268,)
_2384 = ('split_dim', '', 'int64', '',)
_2385 = (_2384, _418, _125, _2374,)
_2386 = ('output_indices', '', 'int64', 'num_split',)
_2387 = ('output_values', 'T', None, 'num_split',)
_2388 = ('output_shape', '', 'int64', 'num_split',)
_2389 = (_2386, _2387, _2388,)
_2390 = ('num_split', 'int', False, True, None, None, 1,)
_2391 = (_2390, _34,)
_2392 = ('a_indices', 'Tindices', None, '',)
_2393 = ('a_shape', 'Tindices', None, '',)
_2394 = (_2392, _2264, _2393, _338,)
_2395 = (_2392, _2264, _2265, _338,)
_2396 = ('Tindices', 'dtype', False, False, 'int64', _72, None,)
_2397 = (_34, _2396, _2330, _2331,)
_2398 = (_418, _125, _419,)
_2399 = ('sparse_indices', 'Tindices', None, '',)
_2400 = ('output_shape', 'Tindices', None, '',)
_2401 = (_2399, _2400, _29, _1932,)
_2402 = (_2309,)
_2403 = (_849, _34, _1159,)
_2404 = ('set1_indices', '', 'int64', '',)
_2405 = ('set1_values', 'T', None, '',)
_2406 = ('set1_shape', '', 'int64', '',)
_2407 = (_2404, _2405, _2406, _853, _854, _855,)
_2408 = ('split_dim', '', 'int32', '',)
_2409 = (_2408, _171,)
_2410 = ('output', 'T', None, 'num_split',)
_2411 = (_2410,)
_2412 = ('size_splits', 'Tlen', None, '',)
_2413 = (_171, _2412, _2408,)
_2414 = ('int8', 'int32', 'int64',)
_2415 = ('Tlen', 'dtype', False, False, 'int64', _2414, None,)
_2416 = (_2390, _34, _2415,)
_2417 = ('bfloat16', 'float16', 'float32', 'float64', 'int8', 'int16', 'int32', 'int64', 'uint8', 'uint16', 'uint32', 'uint64', 'complex64', 'complex128',)
_2418 = ('T', 'dtype', False, True, None, _2417, None,)
_2419 = (_2418,)
_2420 = ('squeeze_dims', 'int', True, False, (), None, 0,)
_2421 = (_34, _2420,)
_2422 = ('elem_type', 'dtype', False, True, None, None, None,)
_2423 = ('stack_name', 'string', False, False, '', None, None,)
_2424 = (_2422, _2423,)
_2425 = ('elem', 'elem_type', None, '',)
_2426 = (_2425,)
_2427 = (_2422,)
_2428 = ('elem', 'T', None, '',)
_2429 = (_818, _2428,)
_2430 = ('swap_memory', 'bool', False, False, False, None, None,)
_2431 = (_34, _2430,)
_2432 = (_109, _2428,)
_2433 = ('max_size', '', 'int32', '',)
_2434 = (_2433,)
_2435 = ('counts', 'T', None, '',)
_2436 = ('probs', 'T', None, '',)
_2437 = (_180, _2155, _1994, _2435, _2436,)
_2438 = ('T', 'dtype', False, False, 'float64', _2013, None,)
_2439 = (_724, _2438, _2015,)
_2440 = (_180, _1520,)
_2441 = ('dtype', 'dtype', False, False, 'float32', None, None,)
_2442 = (_2441, _1523,)
_2443 = (_180, _2155, _1520,)
_2444 = ('dtype', 'dtype', False, False, 'uint64', None, None,)
_2445 = (_2444, _1523,)
_2446 = ('minval', 'dtype', None, '',)
_2447 = ('maxval', 'dtype', None, '',)
_2448 = (_180, _2155, _1520, _2446, _2447,)
_2449 = (_1362, _1499, _1999,)
_2450 = ('Tseed', 'dtype', False, False, 'int64', _72, None,)
_2451 = (_667, _2450, _1502,)
_2452 = ('stddevs', 'dtype', None, '',)
_2453 = (_1994, _1999, _1584, _2452, _1586, _1587,)
_2454 = (_724, _2450, _2009,)
_2455 = (_1994, _1999, _2435, _2436,)
_2456 = (_724, _2450, _2438, _2015,)
_2457 = ('alpha', 'dtype', None, '',)
_2458 = (_1583, _1999, _2457,)
_2459 = (_2009, _639, _2450,)
_2460 = ('key', '', 'uint64', '',)
_2461 = ('counter', '', 'uint64', '',)
_2462 = (_1520, _2460, _2461, _2150, _2457,)
_2463 = ('shape_dtype', 'dtype', False, False, 'int32', _72, None,)
_2464 = (_2009, _2463,)
_2465 = (_2150,)
_2466 = (_1999,)
_2467 = (_2460, _2461,)
_2468 = (_2450,)
_2469 = (_2460, _2461, _2150,)
_2470 = (_1583, _1999,)
_2471 = ('dtype', 'dtype', False, False, 'float32', _206, None,)
_2472 = (_2471, _392, _2450,)
_2473 = (_1890, _2460, _2461, _2150,)
_2474 = (_2471, _588,)
_2475 = ('lam', 'Rtype', None, '',)
_2476 = (_1583, _1999, _2475,)
_2477 = ('Rtype', 'dtype', False, True, None, _2013, None,)
_2478 = ('dtype', 'dtype', False, True, None, _2013, None,)
_2479 = (_2477, _2478, _639, _2450,)
_2480 = ('int32', 'int64', 'uint32', 'uint64',)
_2481 = ('dtype', 'dtype', False, False, 'uint64', _2480, None,)
_2482 = ('Tseed', 'dtype', False, False, 'int64', _2480, None,)
_2483 = (_2481, _392, _2482,)
_2484 = (_2481, _588,)
_2485 = (_1583, _1999, _2446, _2447,)
_2486 = ('dtype', 'dtype', False, True, None, _72, None,)
_2487 = (_2486, _639, _2450,)
_2488 = (_1890, _2460, _2461, _2150, _2446, _2447,)
_2489 = ('dtype', 'dtype', False, True, None, _2480, None,)
_2490 = (_2489, _588,)
_2491 = (_2162, _2163, _2179, _1999,)
_2492 = ('Tseed', 'dtype', False, True, None, _72, None,)
_2493 = (_2170, _2492, _2173, _2175, _2176, _2177,)
_2494 = (_171, _2460, _2461, _2150,)
_2495 = ('cond', 'function', False, True, None, None, None,)
_2496 = (_1090, _2495, _1091, _463, _994,)
_2497 = ('pattern', 'string', False, True, None, None, None,)
_2498 = (_2497,)
_2499 = ('rewrite', 'string', False, True, None, None, None,)
_2500 = (_2497, _2499, _2065,)
_2501 = (_1198, _1203, _1204,)
_2502 = (_597, _626, _630, _604, _631, _1206,)
_2503 = (_87, _2107, _2108, _2109,)
_2504 = ('Index', 'dtype', False, True, None, _147, None,)
_2505 = (_34, _2504, _2112, _2113, _2114, _2115, _2116,)
_2506 = (_170, _2107, _2108, _2109, _171,)
_2507 = (_421,)
_2508 = ('template', 'string', False, False, '%s', None, None,)
_2509 = ('placeholder', 'string', False, False, '%s', None, None,)
_2510 = (_1090, _2508, _2509, _168,)
_2511 = ('inputs', '', 'string', 'N',)
_2512 = (_2511,)
_2513 = (_2290, _2054,)
_2514 = ('BYTE', 'UTF8_CHAR',)
_2515 = ('unit', 'string', False, False, 'BYTE', _2514, None,)
_2516 = (_2515,)
_2517 = ('encoding', 'string', False, False, '', None, None,)
_2518 = (_2517,)
_2519 = ('data', '', 'string', '',)
_2520 = ('data_splits', 'Tsplits', None, '',)
_2521 = (_2519, _2520,)
_2522 = ('ngrams', '', 'string', '',)
_2523 = ('ngrams_splits', 'Tsplits', None, '',)
_2524 = (_2522, _2523,)
_2525 = ('separator', 'string', False, True, None, None, None,)
_2526 = ('ngram_widths', 'int', True, True, None, None, 0,)
_2527 = ('left_pad', 'string', False, True, None, None, None,)
_2528 = ('right_pad', 'string', False, True, None, None, None,)
_2529 = ('pad_width', 'int', False, True, None, None, None,)
_2530 = ('preserve_short_sequences', 'bool', False, True, None, None, None,)
_2531 = (_2525, _2526, _2527, _2528, _2529, _2530, _1945,)
_2532 = ('delimiter', '', 'string', '',)
_2533 = (_754, _2532,)
_2534 = ('values', '', 'string', '',)
_2535 = (_418, _2534, _2374,)
_2536 = ('skip_empty', 'bool', False, False, True, None, None,)
_2537 = (_2536,)
_2538 = (_754, _2302,)
_2539 = ('maxsplit', 'int', False, False, -1, None, None,)
_2540 = (_2539,)
_2541 = ('string_tensor', '', 'string', '',)
_2542 = (_2541,)
_2543 = ('output', '', 'int64', '',)
_2544 = (_2543,)
_2545 = ('num_buckets', 'int', False, True, None, None, 1,)
_2546 = (_2545,)
_2547 = ('key', 'int', True, True, None, None, None,)
_2548 = (_2545, _2547,)
_2549 = ('float32', 'float64', 'int32', 'int64', 'uint32', 'uint64',)
_2550 = ('out_type', 'dtype', False, False, 'float32', _2549, None,)
_2551 = (_2550,)
_2552 = ('bfloat16', 'float16', 'float32', 'float64', 'uint8', 'int8', 'uint16', 'int16', 'int32', 'int64', 'complex64', 'complex128', 'uint32', 'uint64',)
_2553 = ('T', 'dtype', False, True, None, _2552, None,)
_2554 = (_2553,)
_2555 = ('pos', 'T', None, '',)
_2556 = ('len', 'T', None, '',)
_2557 = (_754, _2555, _2556,)
_2558 = (_639, _2515,)
_2559 = (_322, _323, _220,)
_2560 = (_183, _35, _36,)
_2561 = ('var_name', 'string', False, False, '', None, None,)
_2562 = (_17, _183, _2561,)
_2563 = ('dynamic_size', 'bool', False, False, False, None, None,)
_2564 = ('clear_after_read', 'bool', False, False, True, None, None,)
_2565 = ('tensor_array_name', 'string', False, False, '', None, None,)
_2566 = ('element_shape', 'shape', False, False, None, None, None,)
_2567 = (_183, _2563, _2564, _2565, _2566,)
_2568 = ('flow_in', '', 'float32', '',)
_2569 = (_818, _2568,)
_2570 = ('lengths', '', 'int64', '',)
_2571 = (_181, _2570,)
_2572 = ('element_shape_except0', 'shape', False, False, None, None, None,)
_2573 = (_183, _2572,)
_2574 = (_109, _2568,)
_2575 = (_818, _126, _2568,)
_2576 = (_183, _2566,)
_2577 = (_109, _126, _2568,)
_2578 = ('shape_to_prepend', '', 'int32', '',)
_2579 = (_109, _2568, _2578,)
_2580 = ('grad_handle', '', 'resource', '',)
_2581 = ('flow_out', '', 'float32', '',)
_2582 = (_2580, _2581,)
_2583 = ('source', 'string', False, True, None, None, None,)
_2584 = (_2583,)
_2585 = (_818, _404, _2568,)
_2586 = (_109, _404, _2568,)
_2587 = (_818, _126, _171, _2568,)
_2588 = (_2581,)
_2589 = (_109, _126, _171, _2568,)
_2590 = (_818, _171, _2570, _2568,)
_2591 = (_109, _171, _2570, _2568,)
_2592 = (_818, _171, _2568,)
_2593 = (_183, _2566, _2563, _2564, _2565,)
_2594 = ('flow', '', 'float32', '',)
_2595 = (_109, _2594,)
_2596 = ('identical_element_shapes', 'bool', False, False, False, None, None,)
_2597 = (_183, _2566, _2563, _2564, _2596, _2565,)
_2598 = (_818, _404, _171, _2568,)
_2599 = (_109, _404, _171, _2568,)
_2600 = ('input_handle', '', 'variant', '',)
_2601 = (_2600,)
_2602 = ('tensor', 'element_dtype', None, '',)
_2603 = (_2602, _2570,)
_2604 = (_962, _2566,)
_2605 = ('input_a', '', 'variant', '',)
_2606 = ('input_b', '', 'variant', '',)
_2607 = (_2605, _2606,)
_2608 = (_962,)
_2609 = ('leading_dims', '', 'int64', '',)
_2610 = (_2600, _957, _2609,)
_2611 = (_957,)
_2612 = (_963,)
_2613 = (_2602, _957,)
_2614 = ('output_handle', '', 'variant', '',)
_2615 = (_2614,)
_2616 = ('element_shape', '', 'int32', '',)
_2617 = (_2600, _126, _2616,)
_2618 = ('values', 'element_dtype', None, '',)
_2619 = (_2618,)
_2620 = ('element_shape', 'Tshape', None, '',)
_2621 = (_2600, _404, _2620,)
_2622 = ('item', 'element_dtype', None, '',)
_2623 = (_2622,)
_2624 = (_962, _588,)
_2625 = ('length', '', 'int32', '',)
_2626 = (_2625,)
_2627 = (_2600, _2616,)
_2628 = (_2614, _2602,)
_2629 = (_2600, _2602,)
_2630 = ('input_handles', '', 'variant', '',)
_2631 = (_2630, _2602,)
_2632 = ('output_handles', '', 'variant', '',)
_2633 = (_2632,)
_2634 = ('num_elements', '', 'int32', '',)
_2635 = (_957, _2634,)
_2636 = (_2600, _347,)
_2637 = (_2602, _126, _957,)
_2638 = (_2600, _2602, _126,)
_2639 = (_2602, _126, _957, _2634,)
_2640 = (_2600, _404, _2622,)
_2641 = ('resize_if_index_out_of_bounds', 'bool', False, False, False, None, None,)
_2642 = (_962, _2641,)
_2643 = (_2602, _957, _2570,)
_2644 = (_2602,)
_2645 = ('num_elements', 'int', False, False, -1, None, None,)
_2646 = (_962, _2645,)
_2647 = ('key', 'key_dtype', None, '',)
_2648 = (_2600, _2647,)
_2649 = ('has_key', '', 'bool', '',)
_2650 = (_2649,)
_2651 = (_106,)
_2652 = ('value', 'value_dtype', None, '',)
_2653 = (_2600, _2647, _2652,)
_2654 = (_2652,)
_2655 = ('keys', 'key_dtype', None, '',)
_2656 = (_2655,)
_2657 = (_473, _1154, _2104,)
_2658 = (_34, _1159, _1162,)
_2659 = ('int16', 'int32', 'int64', 'uint16',)
_2660 = ('Tindices', 'dtype', False, True, None, _2659, None,)
_2661 = (_34, _2660, _1162,)
_2662 = (_87, _2107, _2108, _2109, _171,)
_2663 = ('multiples', 'Tmultiples', None, '',)
_2664 = (_87, _2663,)
_2665 = ('Tmultiples', 'dtype', False, False, 'int32', _72, None,)
_2666 = (_34, _2665,)
_2667 = ('ts', '', 'float64', '',)
_2668 = (_2667,)
_2669 = ('sorted', 'bool', False, False, True, None, None,)
_2670 = (_128, _2669, _667,)
_2671 = ('k', 'Tk', None, '',)
_2672 = (_87, _2671,)
_2673 = ('indices', 'index_type', None, '',)
_2674 = (_125, _2673,)
_2675 = ('Tk', 'dtype', False, False, 'int32', _147, None,)
_2676 = ('index_type', 'dtype', False, False, 'int32', _147, None,)
_2677 = (_2669, _667, _2675, _2676,)
_2678 = ('superdiag', 'T', None, '',)
_2679 = ('maindiag', 'T', None, '',)
_2680 = ('subdiag', 'T', None, '',)
_2681 = (_2678, _2679, _2680, _215,)
_2682 = (_325,)
_2683 = ('diagonals', 'T', None, '',)
_2684 = (_2683, _215,)
_2685 = ('partial_pivoting', 'bool', False, False, True, None, None,)
_2686 = ('perturb_singular', 'bool', False, False, False, None, None,)
_2687 = (_2685, _2686, _325,)
_2688 = ('int32', 'int64', 'bfloat16', 'float16', 'float32', 'float64',)
_2689 = ('T', 'dtype', False, True, None, _2688, None,)
_2690 = (_2689,)
_2691 = ('batched_tensor', 'T', None, '',)
_2692 = (_2691, _225, _226,)
_2693 = ('unbatched_tensor', 'T', None, '',)
_2694 = (_2693,)
_2695 = ('timeout_micros', 'int', False, True, None, None, None,)
_2696 = (_2695, _35, _36, _34,)
_2697 = ('char_values', '', 'int32', '',)
_2698 = (_1986, _2697,)
_2699 = ('input_encoding', 'string', False, True, None, None, None,)
_2700 = ('strict', 'replace', 'ignore',)
_2701 = ('errors', 'string', False, False, 'replace', _2700, None,)
_2702 = ('replacement_char', 'int', False, False, 65533, None, None,)
_2703 = ('replace_control_characters', 'bool', False, False, False, None, None,)
_2704 = (_2699, _2701, _2702, _2703, _1945,)
_2705 = ('char_to_byte_starts', '', 'int64', '',)
_2706 = (_1986, _2697, _2705,)
_2707 = ('input_values', '', 'int32', '',)
_2708 = ('input_splits', 'Tsplits', None, '',)
_2709 = (_2707, _2708,)
_2710 = ('ignore', 'replace', 'strict',)
_2711 = ('errors', 'string', False, False, 'replace', _2710, None,)
_2712 = ('UTF-8', 'UTF-16-BE', 'UTF-32-BE',)
_2713 = ('output_encoding', 'string', False, True, None, _2712, None,)
_2714 = (_2711, _2713, _2702, _1945,)
_2715 = ('input', '', 'int32', '',)
_2716 = (_2715,)
_2717 = (_2699, _2713, _2701, _2702, _2703,)
_2718 = ('scales', '', 'float32', '',)
_2719 = ('zero_points', '', 'int32', '',)
_2720 = (_458, _2718, _2719,)
_2721 = ('qint8', 'quint8', 'qint32',)
_2722 = ('Tin', 'dtype', False, True, None, _2721, None,)
_2723 = ('Tout', 'dtype', False, True, None, _1113, None,)
_2724 = ('quantization_axis', 'int', False, False, -1, None, None,)
_2725 = ('quantization_min_val', 'int', False, True, None, None, None,)
_2726 = ('quantization_max_val', 'int', False, True, None, None, None,)
_2727 = (_2722, _2723, _2724, _2725, _2726,)
_2728 = ('Tin', 'dtype', False, True, None, _1113, None,)
_2729 = ('Tout', 'dtype', False, True, None, _2721, None,)
_2730 = (_2728, _2729, _2724, _2725, _2726,)
_2731 = ('lhs', 'T', None, '',)
_2732 = ('lhs_scales', '', 'float32', '',)
_2733 = ('lhs_zero_points', '', 'int32', '',)
_2734 = ('rhs_scales', '', 'float32', '',)
_2735 = ('rhs_zero_points', '', 'int32', '',)
_2736 = ('output_scales', '', 'float32', '',)
_2737 = ('output_zero_points', '', 'int32', '',)
_2738 = (_2731, _215, _2732, _2733, _2734, _2735, _2736, _2737,)
_2739 = ('lhs_quantization_axis', 'int', False, False, -1, None, None,)
_2740 = ('lhs_quantization_min_val', 'int', False, True, None, None, None,)
_2741 = ('lhs_quantization_max_val', 'int', False, True, None, None, None,)
_2742 = ('rhs_quantization_axis', 'int', False, False, -1, None, None,)
_2743 = ('rhs_quantization_min_val', 'int', False, True, None, None, None,)
_2744 = ('rhs_quantization_max_val', 'int', False, True, None, None, None,)
_2745 = ('output_quantization_axis', 'int', False, False, -1, None, None,)
_2746 = ('output_quantization_min_val', 'int', False, True, None, None, None,)
_2747 = ('output_quantization_max_val', 'int', False, True, None, None, None,)
_2748 = ('qint32',)
_2749 = ('T', 'dtype', False, True, None, _2748, None,)
_2750 = (_2739, _2740, _2741, _2742, _2743, _2744, _2745, _2746, _2747, _2749,)
_2751 = ('operand', 'T', None, '',)
_2752 = ('min', 'T', None, '',)
_2753 = ('max', 'T', None, '',)
_2754 = (_2751, _2752, _2753, _2718, _2719,)
_2755 = (_2749, _2724, _2725, _2726,)
_2756 = ('lhs', 'Tin', None, '',)
_2757 = ('rhs', 'Tin', None, '',)
_2758 = (_2756, _2757, _2732, _2733, _2734, _2735, _2736, _2737,)
_2759 = ('qint8',)
_2760 = ('Tin', 'dtype', False, True, None, _2759, None,)
_2761 = ('Tout', 'dtype', False, True, None, _2748, None,)
_2762 = ('window_strides', 'int', True, False, (), None, None,)
_2763 = ('padding', 'string', False, True, None, None, None,)
_2764 = ('explicit_padding', 'int', True, False, (), None, None,)
_2765 = ('lhs_dilation', 'int', True, False, (), None, None,)
_2766 = ('rhs_dilation', 'int', True, False, (), None, None,)
_2767 = ('batch_group_count', 'int', False, False, 1, None, None,)
_2768 = ('feature_group_count', 'int', False, False, 1, None, None,)
_2769 = ('dimension_numbers', 'string', False, False, '', None, None,)
_2770 = (_2760, _2761, _2762, _2763, _2764, _2765, _2766, _2767, _2768, _2769, _2739, _2740, _2741, _2742, _2743, _2744, _2745, _2746, _2747,)
_2771 = ('lhs', 'Tlhs', None, '',)
_2772 = ('rhs', 'Trhs', None, '',)
_2773 = (_2771, _2772, _2734, _2735,)
_2774 = ('Tlhs', 'dtype', False, True, None, _1113, None,)
_2775 = ('Trhs', 'dtype', False, True, None, _2759, None,)
_2776 = (_2774, _2775, _2723, _2762, _2763, _2764, _2765, _2766, _2767, _2768, _2769, _2742, _2743, _2744,)
_2777 = (_2760, _2761, _2739, _2740, _2741, _2742, _2743, _2744, _2745, _2746, _2747,)
_2778 = (_2774, _2775, _2723, _2742, _2743, _2744,)
_2779 = ('input_scales', '', 'float32', '',)
_2780 = ('input_zero_points', '', 'int32', '',)
_2781 = (_458, _2779, _2780, _2736, _2737,)
_2782 = ('qint8', 'qint32',)
_2783 = ('Tin', 'dtype', False, True, None, _2782, None,)
_2784 = ('Tout', 'dtype', False, True, None, _2782, None,)
_2785 = ('input_quantization_axis', 'int', False, False, -1, None, None,)
_2786 = ('input_quantization_min_val', 'int', False, True, None, None, None,)
_2787 = ('input_quantization_max_val', 'int', False, True, None, None, None,)
_2788 = (_2783, _2784, _2785, _2786, _2787, _2745, _2746, _2747,)
_2789 = (_5, _1340,)
_2790 = (_3, _1164,)
_2791 = ('Taxis', 'dtype', False, False, 'int64', _72, None,)
_2792 = (_34, _2791, _1342,)
_2793 = ('count', 'out_idx', None, '',)
_2794 = (_5, _1340, _2793,)
_2795 = ('output', 'T', None, 'num',)
_2796 = (_2795,)
_2797 = ('num', 'int', False, True, None, None, 0,)
_2798 = (_2797, _34, _1577,)
_2799 = ('dims', 'Tidx', None, '',)
_2800 = (_2364, _2799,)
_2801 = (_73,)
_2802 = (_2051, _2205, _2208,)
_2803 = (_2054, _1159, _2210,)
_2804 = (_16, _1161, _2210,)
_2805 = ('debug_name', 'string', False, False, '', None, None,)
_2806 = ('allowed_devices', 'string', True, False, (), None, None,)
_2807 = (_35, _36, _2805, _183, _17, _2806,)
_2808 = (_17, _183, _35, _36,)
_2809 = ('input', '', 'resource', '',)
_2810 = (_2809,)
_2811 = (_1393,)
_2812 = ('T', 'dtype', False, False, 'bool', _90, None,)
_2813 = (_2812,)
_2814 = ('inputs', 'Tinputs', None, '',)
_2815 = (_2814,)
_2816 = ('Tinputs', 'dtype', True, True, None, None, 1,)
_2817 = (_1195, _1196, _2816,)
_2818 = ('request', '', 'string', '',)
_2819 = (_2818,)
_2820 = ('response', '', 'string', '',)
_2821 = (_2820,)
_2822 = (_1289, _742,)
_2823 = ('float16', 'bfloat16', 'float32', 'float64', 'complex64', 'complex128',)
_2824 = ('T', 'dtype', False, True, None, _2823, None,)
_2825 = (_2824,)
_2826 = ('version', 'int', False, True, None, None, None,)
_2827 = ('module', 'string', False, True, None, None, None,)
_2828 = ('Sout', 'shape', True, True, None, None, 0,)
_2829 = ('dim_args_spec', 'string', True, False, (), None, None,)
_2830 = ('platforms', 'string', True, False, (), None, None,)
_2831 = ('function_list', 'function', True, False, (), None, None,)
_2832 = ('has_token_input_output', 'bool', False, False, False, None, None,)
_2833 = ('disabled_checks', 'string', True, False, (), None, None,)
_2834 = ('use_shardy_partitioner', 'bool', False, False, False, None, None,)
_2835 = (_2826, _2827, _2828, _461, _460, _2829, _2830, _2831, _2832, _2833, _2834,)
_2836 = ('start_indices', 'Tindices', None, '',)
_2837 = ('size_indices', 'Tindices', None, '',)
_2838 = (_87, _2836, _2837,)
_2839 = (_34, _1159,)
_2840 = ('update', 'T', None, '',)
_2841 = (_87, _2840, _1154,)
_2842 = (_3, _1722,)
_2843 = ('side_input', 'T', None, 'num_side_inputs',)
_2844 = (_3, _1118, _1119, _1120, _1121, _2843,)
_2845 = ('float16', 'float32', 'bfloat16',)
_2846 = ('T', 'dtype', False, True, None, _2845, None,)
_2847 = ('num_side_inputs', 'int', False, False, 0, None, 0,)
_2848 = ('activation_mode', 'string', False, False, 'Identity', None, None,)
_2849 = (_2846, _1128, _1115, _1116, _2847, _2848, _205, _687,)
_2850 = ('args', 'TArgs', None, '',)
_2851 = ('host_args', '', 'float32', 'num_host_args',)
_2852 = (_87, _555, _2850, _2851,)
_2853 = ('float16', 'float32', 'float64', 'int8', 'qint8',)
_2854 = ('T', 'dtype', False, True, None, _2853, None,)
_2855 = ('TArgs', 'dtype', True, True, None, None, 1,)
_2856 = ('num_args', 'int', False, True, None, None, 0,)
_2857 = ('num_host_args', 'int', False, False, 0, None, 0,)
_2858 = ('HWIO', 'OIHW', 'OIHW_VECT_I',)
_2859 = ('filter_format', 'string', False, False, 'HWIO', _2858, None,)
_2860 = ('fused_ops', 'string', True, False, (), None, None,)
_2861 = ('leakyrelu_alpha', 'float', False, False, 0.20000000298023224, None, None,)
_2862 = (_2854, _2855, _2856, _2857, _559, _561, _562, _858, _2859, _571, _569, _2860, _1115, _2861,)
_2863 = ('args', 'T', None, 'num_args',)
_2864 = (_87, _555, _2863,)
_2865 = ('bfloat16', 'float32', 'float16',)
_2866 = ('T', 'dtype', False, True, None, _2865, None,)
_2867 = (_2866, _2856, _210, _203, _212, _581, _1820, _2860, _1115, _2861,)
_2868 = (_207, _2856, _559, _203, _205, _571, _2860, _1115, _2861,)
_2869 = (_337, _338, _2863,)
_2870 = ('bfloat16', 'float16', 'float32',)
_2871 = ('T', 'dtype', False, True, None, _2870, None,)
_2872 = (_1421, _1422, _2871, _2856, _2860, _1115, _2861,)
_2873 = ('output_index', '', 'int32', '',)
_2874 = (_165, _2873,)
_2875 = ('outputs', 'T', None, 'num_outs',)
_2876 = (_2875,)
_2877 = ('num_outs', 'int', False, True, None, None, 1,)
_2878 = (_2877, _34,)
OPS: dict[str, tuple[Any, Any, Any]] = {
    'Abort': ((), (), _2),
    'Abs': (_4, _6, _9),
    'AccumulateNV2': (_11, _13, _18),
    'Acos': (_4, _6, _21),
    'Acosh': (_4, _6, _21),
    'Add': (_22, _24, _27),
    'AddManySparseToTensorsMap': (_31, _33, _37),
    'AddN': (_11, _13, _40),
    'AddSparseToTensorsMap': (_31, _42, _37),
    'AddV2': (_22, _24, _45),
    'AdjustContrast': (_50, _52, _55),
    'AdjustContrastv2': (_56, _58, _61),
    'AdjustHue': (_63, _58, _61),
    'AdjustSaturation': (_65, _58, _61),
    'All': (_68, _70, _74),
    'AllCandidateSampler': (_76, _80, _86),
    'AllToAll': (_89, _58, _95),
    'Angle': (_96, _98, _103),
    'AnonymousHashTable': ((), _105, _108),
    'AnonymousMemoryCache': ((), _111, ()),
    'AnonymousMutableDenseHashTable': (_114, _105, _118),
    'AnonymousMutableHashTable': ((), _105, _108),
    'AnonymousMutableHashTableOfTensors': ((), _105, _119),
    'AnonymousRandomSeedGenerator': (_122, _111, ()),
    'AnonymousSeedGenerator': (_124, _111, ()),
    'Any': (_68, _70, _74),
    'ApproxTopK': (_96, _127, _136),
    'ApproximateEqual': (_22, _138, _140),
    'ArgMax': (_142, _144, _151),
    'ArgMin': (_142, _144, _153),
    'AsString': (_96, _155, _163),
    'Asin': (_4, _6, _21),
    'Asinh': (_4, _6, _21),
    'Assert': (_166, (), _169),
    'Assign': (_172, _174, _177),
    'AssignAdd': (_172, _174, _179),
    'AssignAddVariableOp': (_182, (), _184),
    'AssignSub': (_172, _174, _179),
    'AssignSubVariableOp': (_182, (), _184),
    'AssignVariableOp': (_182, (), _186),
    'Atan': (_4, _6, _21),
    'Atan2': (_187, _24, _190),
    'Atanh': (_4, _6, _21),
    'AudioSpectrogram': (_192, _194, _198),
    'AvgPool': (_199, _58, _208),
    'AvgPool3D': (_96, _58, _213),
    'BandedTriangularSolve': (_216, _58, _221),
    'Batch': (_223, _227, _235),
    'BatchCholesky': (_96, _58, _238),
    'BatchFFT': (_240, _242, ()),
    'BatchFFT2D': (_240, _242, ()),
    'BatchFFT3D': (_240, _242, ()),
    'BatchFunction': (_245, _247, _266),
    'BatchIFFT': (_240, _242, ()),
    'BatchIFFT2D': (_240, _242, ()),
    'BatchIFFT3D': (_240, _242, ()),
    'BatchMatMul': (_22, _58, _273),
    'BatchMatMulV2': (_22, _58, _276),
    'BatchMatMulV3': (_279, _98, _285),
    'BatchMatrixBandPart': (_288, _290, _291),
    'BatchMatrixDeterminant': (_96, _58, _294),
    'BatchMatrixDiag': (_296, _58, _291),
    'BatchMatrixDiagPart': (_96, _296, _291),
    'BatchMatrixInverse': (_96, _58, _297),
    'BatchMatrixSetDiag': (_298, _58, _291),
    'BatchMatrixSolve': (_216, _58, _297),
    'BatchMatrixSolveLs': (_300, _58, _302),
    'BatchMatrixTriangularSolve': (_216, _58, _303),
    'BatchNormWithGlobalNormalization': (_309, _311, _314),
    'BatchSelfAdjointEig': (_96, _58, _238),
    'BatchSelfAdjointEigV2': (_96, _316, _318),
    'BatchSvd': (_96, _321, _326),
    'BatchToSpace': (_328, _58, _330),
    'BatchToSpaceND': (_333, _58, _336),
    'BesselI0': (_4, _6, _190),
    'BesselI0e': (_4, _6, _190),
    'BesselI1': (_4, _6, _190),
    'BesselI1e': (_4, _6, _190),
    'BesselJ0': (_4, _6, _190),
    'BesselJ1': (_4, _6, _190),
    'BesselK0': (_4, _6, _190),
    'BesselK0e': (_4, _6, _190),
    'BesselK1': (_4, _6, _190),
    'BesselK1e': (_4, _6, _190),
    'BesselY0': (_4, _6, _190),
    'BesselY1': (_4, _6, _190),
    'Betainc': (_339, _24, _341),
    'BiasAdd': (_343, _58, _344),
    'BiasAddV1': (_343, _58, _345),
    'Bincount': (_349, _351, _354),
    'Bitcast': (_96, _356, _360),
    'BitwiseAnd': (_22, _24, _363),
    'BitwiseOr': (_22, _24, _363),
    'BitwiseXor': (_22, _24, _363),
    'BlockLSTM': (_371, _379, _384),
    'BlockLSTMV2': (_371, _379, _386),
    'BroadcastArgs': (_389, _391, _393),
    'BroadcastGradientArgs': (_389, _395, _393),
    'BroadcastTo': (_397, _58, _398),
    'Bucketize': (_96, _400, _402),
    'CSRSparseMatrixComponents': (_405, _409, _411),
    'CSRSparseMatrixToDense': (_413, _415, _411),
    'CSRSparseMatrixToSparseTensor': (_417, _420, _411),
    'CTCBeamSearchDecoder': (_423, _428, _433),
    'CTCGreedyDecoder': (_423, _437, _440),
    'CTCLoss': (_443, _446, _450),
    'CTCLossV2': (_452, _455, _456),
    'Case': (_459, _98, _464),
    'Cast': (_466, _468, _472),
    'Ceil': (_4, _6, _190),
    'CheckNumerics': (_474, _58, _476),
    'CheckNumericsV2': (_474, _58, _476),
    'CheckPinned': (_474, _58, _291),
    'Cholesky': (_96, _58, _477),
    'ClipByValue': (_480, _58, _345),
    'CombinedNonMaxSuppression': (_487, _492, _495),
    'Complex': (_498, _500, _502),
    'ComplexAbs': (_4, _504, _103),
    'CompositeTensorVariantFromComponents': (_506, _508, _511),
    'CompositeTensorVariantToComponents': (_508, _506, _511),
    'CompressElement': (_513, _515, _517),
    'ComputeAccidentalHits': (_518, _521, _523),
    'ComputeBatchSize': (_525, _527, ()),
    'Concat': (_530, _58, _532),
    'ConcatOffset': (_534, _536, _538),
    'ConcatV2': (_540, _58, _541),
    'Conj': (_96, _58, _544),
    'ConjugateTranspose': (_546, _6, _548),
    'Const': ((), _550, _552),
    'ConsumeMutexLock': (_554, (), ()),
    'ControlTrigger': ((), (), ()),
    'Conv': (_556, _58, _568),
    'Conv2D': (_556, _58, _572),
    'Conv2DBackpropFilter': (_575, _58, _576),
    'Conv2DBackpropFilterV2': (_577, _58, _576),
    'Conv2DBackpropInput': (_579, _58, _572),
    'Conv2DBackpropInputV2': (_577, _58, _572),
    'Conv3D': (_556, _58, _582),
    'Conv3DBackpropFilter': (_577, _58, _585),
    'Conv3DBackpropFilterV2': (_575, _58, _582),
    'Conv3DBackpropInput': (_577, _58, _585),
    'Conv3DBackpropInputV2': (_587, _58, _589),
    'ConvertToCooTensor': (_592, _596, _599),
    'ConvertToListOfSparseCoreCooTensors': (_592, _603, _610),
    'ConvertToSparseCoreCsrWrappedCooTensor': (_616, _624, _633),
    'Copy': (_96, _58, _636),
    'CopyHost': (_96, _58, _636),
    'Cos': (_4, _6, _21),
    'Cosh': (_4, _6, _21),
    'CountUpTo': (_637, _58, _640),
    'CropAndResize': (_644, _646, _652),
    'CropAndResizeGradBoxes': (_654, _52, _657),
    'CropAndResizeGradImage': (_659, _58, _662),
    'Cross': (_663, _665, _668),
    'CrossReplicaSum': (_89, _58, _671),
    'CudnnRNN': (_675, _679, _688),
    'CudnnRNNBackprop': (_692, _697, _698),
    'CudnnRNNBackpropV2': (_700, _697, _698),
    'CudnnRNNBackpropV3': (_702, _697, _705),
    'CudnnRNNCanonicalToParams': (_711, _712, _714),
    'CudnnRNNCanonicalToParamsV2': (_717, _712, _720),
    'CudnnRNNParamsSize': (_721, _723, _725),
    'CudnnRNNParamsToCanonical': (_726, _727, _714),
    'CudnnRNNParamsToCanonicalV2': (_726, _728, _720),
    'CudnnRNNV2': (_675, _729, _688),
    'CudnnRNNV3': (_730, _729, _731),
    'Cumprod': (_732, _734, _737),
    'Cumsum': (_732, _734, _737),
    'CumulativeLogsumexp': (_732, _734, _738),
    'DataFormatDimMap': (_4, _6, _741),
    'DataFormatVecPermute': (_4, _6, _741),
    'Dawsn': (_4, _6, _190),
    'DecodeAndCropJpeg': (_744, _746, _753),
    'DecodeBase64': (_755, _155, ()),
    'DecodeBmp': (_756, _746, _757),
    'DecodeCSV': (_760, _762, _769),
    'DecodeCompressed': (_771, _155, _773),
    'DecodeGif': (_756, _746, ()),
    'DecodeImage': (_756, _775, _779),
    'DecodeJSONExample': (_781, _783, ()),
    'DecodeJpeg': (_756, _746, _753),
    'DecodeJxl': (_756, _775, _786),
    'DecodePaddedRaw': (_789, _791, _795),
    'DecodePng': (_756, _775, _798),
    'DecodeProtoV2': (_771, _801, _808),
    'DecodeRaw': (_771, _791, _811),
    'DecodeWav': (_756, _814, _817),
    'DecodeWebP': (_756, _775, _786),
    'DeepCopy': (_4, _6, _291),
    'DeleteMemoryCache': (_111, (), ()),
    'DeleteRandomSeedGenerator': (_111, (), ()),
    'DeleteSeedGenerator': (_111, (), ()),
    'DeleteSessionTensor': (_819, (), ()),
    'DenseBincount': (_822, _58, _825),
    'DenseCountSparseOutput': (_827, _831, _836),
    'DenseToCSRSparseMatrix': (_838, _840, _294),
    'DenseToDenseSetOperation': (_843, _847, _852),
    'DenseToSparseSetOperation': (_856, _847, _852),
    'DepthToSpace': (_96, _58, _859),
    'DepthwiseConv2dNative': (_556, _58, _860),
    'DepthwiseConv2dNativeBackpropFilter': (_575, _58, _860),
    'DepthwiseConv2dNativeBackpropInput': (_579, _58, _860),
    'Dequantize': (_863, _550, _872),
    'DeserializeManySparse': (_874, _876, _184),
    'DeserializeSparse': (_878, _876, _881),
    'DestroyResourceOp': (_882, (), _884),
    'DestroyTemporaryVariable': (_637, _199, _886),
    'DeviceIndex': ((), _887, _889),
    'Diag': (_296, _58, _890),
    'DiagPart': (_96, _296, _890),
    'Digamma': (_4, _6, _190),
    'Dilation2D': (_556, _58, _892),
    'Dilation2DBackpropFilter': (_577, _894, _892),
    'Dilation2DBackpropInput': (_577, _896, _892),
    'DisableCopyOnRead': (_882, (), ()),
    'DistributedSave': (_900, (), _902),
    'Div': (_22, _24, _905),
    'DivNoNan': (_22, _24, _908),
    'DrawBoundingBoxes': (_909, _58, _912),
    'DrawBoundingBoxesV2': (_914, _58, _912),
    'DummyIterationCounter': ((), _915, ()),
    'DummyMemoryCache': ((), _915, ()),
    'DummySeedGenerator': ((), _915, ()),
    'DynamicPartition': (_917, _919, _921),
    'DynamicStitch': (_924, _926, _927),
    'EagerPyFunc': (_928, _98, _931),
    'EditDistance': (_938, _52, _940),
    'Eig': (_96, _943, _945),
    'Einsum': (_11, _58, _947),
    'Elu': (_949, _951, _952),
    'Empty': (_954, _550, _956),
    'EmptyTensorList': (_959, _961, _964),
    'EmptyTensorMap': ((), _961, ()),
    'EncodeBase64': (_755, _155, _966),
    'EncodeJpeg': (_746, _756, _978),
    'EncodeJpegVariableQuality': (_981, _756, ()),
    'EncodePng': (_982, _756, _985),
    'EncodeProto': (_987, _771, _989),
    'EncodeWav': (_814, _756, ()),
    'EnsureShape': (_96, _58, _990),
    'Enter': (_991, _58, _995),
    'Equal': (_22, _138, _997),
    'Erf': (_4, _6, _190),
    'Erfc': (_4, _6, _190),
    'Erfinv': (_4, _6, _190),
    'EuclideanNorm': (_998, _58, _999),
    'Exit': (_991, _58, _291),
    'Exp': (_4, _6, _21),
    'ExpandDims': (_1001, _58, _1003),
    'ExperimentalStatsAggregatorHandle': ((), _915, _1004),
    'ExperimentalThreadPoolHandle': ((), _915, _1008),
    'Expint': (_4, _6, _190),
    'Expm1': (_4, _6, _21),
    'ExtractGlimpse': (_1010, _1012, _1017),
    'ExtractGlimpseV2': (_1010, _1012, _1017),
    'ExtractImagePatches': (_1018, _1020, _1024),
    'ExtractJpegShape': (_756, _1026, _1028),
    'ExtractVolumePatches': (_96, _1020, _1030),
    'FFT': (_1032, _1034, _1036),
    'FFT2D': (_1032, _1034, _1036),
    'FFT3D': (_1032, _1034, _1036),
    'FFTND': (_1039, _1034, _1036),
    'Fact': ((), _1041, ()),
    'FakeParam': ((), _550, _1042),
    'FakeQuantWithMinMaxArgs': (_1043, _1045, _1049),
    'FakeQuantWithMinMaxArgsGradient': (_1051, _1053, _1049),
    'FakeQuantWithMinMaxVars': (_1056, _1045, _1057),
    'FakeQuantWithMinMaxVarsGradient': (_1058, _1062, _1057),
    'FakeQuantWithMinMaxVarsPerChannel': (_1056, _1045, _1057),
    'FakeQuantWithMinMaxVarsPerChannelGradient': (_1058, _1062, _1057),
    'FileSystemSetConfiguration': (_1066, (), ()),
    'Fill': (_1068, _58, _1070),
    'Fingerprint': (_1072, _1074, _291),
    'FixedUnigramCandidateSampler': (_76, _80, _1082),
    'Floor': (_4, _6, _190),
    'FloorDiv': (_22, _24, _905),
    'FloorMod': (_22, _24, _1085),
    'For': (_1089, _58, _1092),
    'FractionalAvgPool': (_199, _1095, _1102),
    'FractionalMaxPool': (_199, _1095, _1102),
    'FresnelCos': (_4, _6, _190),
    'FresnelSin': (_4, _6, _190),
    'FusedBatchNorm': (_1107, _1112, _1117),
    'FusedBatchNormV2': (_1122, _1127, _1129),
    'FusedBatchNormV3': (_1122, _1131, _1135),
    'FusedPadConv2D': (_1137, _58, _1140),
    'FusedResizeAndPadConv2D': (_1141, _58, _1143),
    'GRUBlockCell': (_1148, _1151, _1152),
    'Gather': (_1155, _1157, _1160),
    'GatherNd': (_1155, _1157, _1163),
    'GatherV2': (_1165, _1157, _1168),
    'GenerateBoundingBoxProposals': (_1175, _1178, _1180),
    'GenerateVocabRemapping': (_1183, _1186, _1190),
    'GetElementAtIndex': (_1192, _1194, _1197),
    'GetMinibatchSplitsWithPhysicalReplica': (_1199, _1205, _1207),
    'GetMinibatchesInCsrWithPhysicalReplica': (_1208, _1210, _1212),
    'GetOptions': (_525, _1214, ()),
    'GetSessionHandle': (_199, _819, _291),
    'GetSessionHandleV2': (_199, _915, _291),
    'GetSessionTensor': (_819, _1215, _184),
    'GetStatsFromListOfSparseCoreCooTensors': (_1219, _1222, _1225),
    'GlobalIterId': ((), _1227, ()),
    'Greater': (_22, _138, _668),
    'GreaterEqual': (_22, _138, _668),
    'GuaranteeConst': (_96, _58, _291),
    'HSVToRGB': (_1018, _58, _1229),
    'HashTable': ((), _1231, _1233),
    'HashTableV2': ((), _105, _1233),
    'HistogramFixedWidth': (_1236, _1238, _1240),
    'HostConst': ((), _550, _552),
    'IFFT': (_1032, _1034, _1036),
    'IFFT2D': (_1032, _1034, _1036),
    'IFFT3D': (_1032, _1034, _1036),
    'IFFTND': (_1039, _1034, _1036),
    'IRFFT': (_1241, _1243, _1245),
    'IRFFT2D': (_1241, _1243, _1245),
    'IRFFT3D': (_1241, _1243, _1245),
    'IRFFTND': (_1039, _1243, _1245),
    'Identity': (_96, _58, _291),
    'IdentityN': (_96, _58, _1246),
    'If': (_1248, _98, _1252),
    'Igamma': (_1253, _24, _190),
    'IgammaGradA': (_1253, _24, _341),
    'Igammac': (_1253, _24, _190),
    'Imag': (_96, _98, _103),
    'ImageProjectiveTransformV2': (_1257, _1259, _1264),
    'ImageProjectiveTransformV3': (_1266, _1259, _1264),
    'ImmutableConst': ((), _1268, _1270),
    'ImportEvent': (_1273, (), ()),
    'InTopK': (_1276, _1278, _1280),
    'InTopKV2': (_1282, _1278, _393),
    'InitializeTable': (_1285, (), _1288),
    'InitializeTableFromTextFile': (_1290, (), _1296),
    'InitializeTableFromTextFileV2': (_1297, (), _1296),
    'InitializeTableV2': (_1298, (), _1288),
    'InplaceAdd': (_1300, _6, _291),
    'InplaceSub': (_1300, _6, _291),
    'InplaceUpdate': (_1300, _6, _291),
    'Inv': (_4, _6, _1303),
    'Invert': (_4, _6, _363),
    'InvertPermutation': (_4, _6, _393),
    'IsFinite': (_4, _1305, _190),
    'IsInf': (_4, _1305, _190),
    'IsNan': (_4, _1305, _190),
    'IsVariableInitialized': (_1307, _1309, _184),
    'IsotonicRegression': (_96, _1312, _1314),
    'KMC2ChainInitialization': (_1316, _1317, ()),
    'KmeansPlusPlusInitialization': (_1321, _1323, ()),
    'L2Loss': (_1324, _58, _952),
    'LRN': (_96, _58, _1330),
    'LSTMBlockCell': (_1331, _379, _384),
    'LeakyRelu': (_949, _951, _1333),
    'LearnedUnigramCandidateSampler': (_76, _80, _1334),
    'LeftShift': (_22, _24, _363),
    'Less': (_22, _138, _668),
    'LessEqual': (_22, _138, _668),
    'Lgamma': (_4, _6, _190),
    'LinSpace': (_1338, _58, _1339),
    'ListDiff': (_22, _1341, _1343),
    'LoadAndRemapMatrix': (_1349, _1351, _1355),
    'Log': (_4, _6, _21),
    'Log1p': (_4, _6, _21),
    'LogMatrixDeterminant': (_96, _1358, _1361),
    'LogSoftmax': (_1363, _1365, _952),
    'LogUniformCandidateSampler': (_76, _80, _1334),
    'LogicalAnd': (_1367, _138, ()),
    'LogicalNot': (_1368, _1305, ()),
    'LogicalOr': (_1367, _138, ()),
    'LookupTableExport': (_1231, _1371, _1374),
    'LookupTableExportV2': (_105, _1371, _1374),
    'LookupTableFind': (_1377, _1379, _1382),
    'LookupTableFindV2': (_1383, _1379, _1382),
    'LookupTableImport': (_1384, (), _1382),
    'LookupTableImportV2': (_1385, (), _1382),
    'LookupTableInsert': (_1384, (), _1382),
    'LookupTableInsertV2': (_1385, (), _1382),
    'LookupTableRemoveV2': (_1386, (), _1387),
    'LookupTableSize': (_1231, _1389, ()),
    'LookupTableSizeV2': (_105, _1389, ()),
    'LoopCond': (_1390, _70, ()),
    'LowerBound': (_1392, _791, _1394),
    'Lu': (_96, _1397, _1399),
    'MapClear': ((), (), _1403),
    'MapDefun': (_1406, _1408, _1411),
    'MapIncompleteSize': ((), _1412, _1403),
    'MapPeek': (_1414, _1416, _1418),
    'MapSize': ((), _1412, _1403),
    'MapUnstage': (_1414, _1416, _1418),
    'MapUnstageNoKey': (_1419, _1420, _1418),
    'MatMul': (_663, _665, _1427),
    'MatchingFiles': (_1429, _1431, ()),
    'MatrixBandPart': (_1434, _290, _1436),
    'MatrixDeterminant': (_96, _58, _1361),
    'MatrixDiag': (_296, _58, _291),
    'MatrixDiagPart': (_96, _296, _291),
    'MatrixDiagPartV2': (_1439, _296, _291),
    'MatrixDiagPartV3': (_1439, _296, _1442),
    'MatrixDiagV2': (_1445, _58, _291),
    'MatrixDiagV3': (_1445, _58, _1442),
    'MatrixExponential': (_96, _58, _477),
    'MatrixInverse': (_96, _58, _1446),
    'MatrixLogarithm': (_96, _58, _1448),
    'MatrixSetDiag': (_298, _58, _291),
    'MatrixSetDiagV2': (_1449, _58, _291),
    'MatrixSetDiagV3': (_1449, _58, _1442),
    'MatrixSolve': (_216, _58, _1446),
    'MatrixSolveLs': (_300, _58, _1450),
    'MatrixSquareRoot': (_96, _58, _477),
    'MatrixTriangularSolve': (_216, _58, _1453),
    'Max': (_998, _58, _1456),
    'MaxPool': (_96, _58, _1459),
    'MaxPool3D': (_96, _58, _1460),
    'MaxPoolGradGradWithArgmax': (_1463, _58, _1466),
    'MaxPoolGradWithArgmax': (_1463, _58, _1466),
    'MaxPoolV2': (_1469, _58, _1470),
    'MaxPoolWithArgmax': (_96, _1471, _1473),
    'Maximum': (_22, _24, _1476),
    'Mean': (_998, _58, _999),
    'Merge': (_11, _1478, _1479),
    'MergeV2Checkpoints': (_1482, (), _1485),
    'Mfcc': (_1486, _52, _1491),
    'Min': (_998, _58, _1456),
    'Minimum': (_22, _24, _1476),
    'MirrorPad': (_1493, _58, _1495),
    'Mod': (_22, _24, _1498),
    'Mul': (_22, _24, _905),
    'MulNoNan': (_22, _24, _21),
    'Multinomial': (_1500, _1501, _1503),
    'MutableDenseHashTable': (_1504, _1231, _1505),
    'MutableDenseHashTableV2': (_114, _105, _1505),
    'MutableHashTable': ((), _1231, _1233),
    'MutableHashTableOfTensors': ((), _1231, _1506),
    'MutableHashTableOfTensorsV2': ((), _105, _1506),
    'MutableHashTableV2': ((), _105, _1233),
    'MutexLock': (_1508, _554, ()),
    'MutexV2': ((), _882, _1004),
    'Ndtri': (_4, _6, _190),
    'NearestNeighbors': (_1511, _1514, ()),
    'Neg': (_4, _6, _1303),
    'NextAfter': (_1517, _58, _1519),
    'NextIteration': (_991, _58, _291),
    'NoOp': ((), (), ()),
    'NonDeterministicInts': (_1521, _550, _1524),
    'NonMaxSuppression': (_1526, _1528, _1530),
    'NonMaxSuppressionV2': (_1534, _1528, _1536),
    'NonMaxSuppressionV3': (_1538, _1528, _1536),
    'NonMaxSuppressionV4': (_1538, _1540, _1542),
    'NonMaxSuppressionV5': (_1546, _1548, _1549),
    'NonMaxSuppressionWithOverlaps': (_1552, _1528, ()),
    'NotEqual': (_22, _138, _997),
    'NthElement': (_1554, _1555, _1556),
    'OneHot': (_1561, _58, _1564),
    'OnesLike': (_4, _6, _1567),
    'OptionalFromValue': (_1569, _1571, _1573),
    'OptionalGetValue': (_1571, _1194, _1197),
    'OptionalHasValue': (_1571, _1575, ()),
    'OptionalNone': ((), _1571, ()),
    'OrderedMapClear': ((), (), _1403),
    'OrderedMapIncompleteSize': ((), _1412, _1403),
    'OrderedMapPeek': (_1414, _1416, _1418),
    'OrderedMapSize': ((), _1412, _1403),
    'OrderedMapUnstage': (_1414, _1416, _1418),
    'OrderedMapUnstageNoKey': (_1419, _1420, _1418),
    'Pack': (_1576, _58, _1578),
    'Pad': (_1493, _58, _1579),
    'PadV2': (_1581, _58, _1579),
    'ParallelConcat': (_1576, _58, _1582),
    'ParallelDynamicStitch': (_924, _926, _927),
    'ParameterizedTruncatedNormal': (_1588, _550, _1590),
    'ParseExample': (_1596, _1601, _1608),
    'ParseExampleV2': (_1612, _1617, _1621),
    'ParseSequenceExample': (_1624, _1634, _1650),
    'ParseSequenceExampleV2': (_1658, _1664, _1669),
    'ParseSingleExample': (_1670, _1671, _1674),
    'ParseSingleSequenceExample': (_1680, _1681, _1682),
    'ParseTensor': (_1683, _791, _1685),
    'PartitionedCall': (_1687, _98, _1691),
    'Placeholder': ((), _550, _1693),
    'PlaceholderV2': ((), _550, _1042),
    'PlaceholderWithDefault': (_1695, _550, _1042),
    'Polygamma': (_1253, _24, _341),
    'PopulationCount': (_4, _1697, _363),
    'Pow': (_22, _24, _1700),
    'Prelinearize': (_1695, _1702, _1705),
    'PrelinearizeTuple': (_1707, _1702, _1710),
    'PreventGradient': (_96, _58, _1712),
    'Print': (_1714, _58, _1717),
    'PrintV2': (_755, (), _1720),
    'Prod': (_998, _58, _999),
    'PyFunc': (_928, _98, _1721),
    'PyFuncStateless': (_928, _98, _1721),
    'Qr': (_96, _1723, _1724),
    'QuantizeAndDequantize': (_96, _58, _1729),
    'QuantizeAndDequantizeV2': (_1732, _58, _1735),
    'QuantizeAndDequantizeV3': (_1737, _58, _1739),
    'QuantizeAndDequantizeV4': (_1732, _58, _1735),
    'QuantizeDownAndShrinkRange': (_1743, _1746, _1749),
    'QuantizeV2': (_1750, _1751, _1755),
    'QuantizedAdd': (_1762, _1766, _1770),
    'QuantizedAvgPool': (_1773, _1776, _1778),
    'QuantizedBatchNormWithGlobalNormalization': (_1794, _1798, _1799),
    'QuantizedBiasAdd': (_1804, _1807, _1808),
    'QuantizedConcat': (_1811, _1751, _532),
    'QuantizedConv2D': (_1815, _1816, _1819),
    'QuantizedConv2DAndRelu': (_1815, _1816, _1821),
    'QuantizedConv2DAndReluAndRequantize': (_1824, _1816, _1826),
    'QuantizedConv2DAndRequantize': (_1824, _1816, _1828),
    'QuantizedConv2DPerChannel': (_1815, _1816, _1819),
    'QuantizedConv2DWithBias': (_1830, _1816, _1821),
    'QuantizedConv2DWithBiasAndRelu': (_1830, _1816, _1821),
    'QuantizedConv2DWithBiasAndReluAndRequantize': (_1832, _1816, _1835),
    'QuantizedConv2DWithBiasAndRequantize': (_1832, _1816, _1836),
    'QuantizedConv2DWithBiasSignedSumAndReluAndRequantize': (_1840, _1816, _1842),
    'QuantizedConv2DWithBiasSumAndRelu': (_1844, _1816, _1821),
    'QuantizedConv2DWithBiasSumAndReluAndRequantize': (_1840, _1816, _1842),
    'QuantizedDepthwiseConv2D': (_1815, _1816, _1819),
    'QuantizedDepthwiseConv2DWithBias': (_1830, _1816, _1819),
    'QuantizedDepthwiseConv2DWithBiasAndRelu': (_1830, _1816, _1821),
    'QuantizedDepthwiseConv2DWithBiasAndReluAndRequantize': (_1832, _1816, _1835),
    'QuantizedInstanceNorm': (_1847, _1850, _1856),
    'QuantizedMatMul': (_1863, _1865, _1867),
    'QuantizedMatMulWithBias': (_1868, _1865, _1871),
    'QuantizedMatMulWithBiasAndDequantize': (_1872, _1873, _1875),
    'QuantizedMatMulWithBiasAndRelu': (_1876, _1865, _1877),
    'QuantizedMatMulWithBiasAndReluAndRequantize': (_1872, _1865, _1879),
    'QuantizedMatMulWithBiasAndRequantize': (_1872, _1865, _1879),
    'QuantizedMaxPool': (_1773, _1776, _1778),
    'QuantizedMul': (_1762, _1766, _1770),
    'QuantizedRelu': (_1883, _1887, _1888),
    'QuantizedRelu6': (_1883, _1887, _1888),
    'QuantizedReluX': (_1889, _1887, _1888),
    'QuantizedReshape': (_1891, _1751, _1892),
    'QuantizedResizeBilinear': (_1893, _1897, _1902),
    'RFFT': (_1904, _1034, _1245),
    'RFFT2D': (_1904, _1034, _1245),
    'RFFT3D': (_1904, _1034, _1245),
    'RFFTND': (_1905, _1034, _1245),
    'RGBToHSV': (_1018, _58, _1229),
    'RaggedBincount': (_1907, _58, _825),
    'RaggedCountSparseOutput': (_1908, _831, _836),
    'RaggedCross': (_1914, _1917, _1929),
    'RaggedFillEmptyRows': (_1933, _1938, _291),
    'RaggedGather': (_1941, _1944, _1948),
    'RaggedRange': (_1952, _1955, _1958),
    'RaggedTensorFromVariant': (_1960, _1962, _1965),
    'RaggedTensorToSparse': (_1967, _1969, _1971),
    'RaggedTensorToTensor': (_1973, _311, _1979),
    'RaggedTensorToVariant': (_1981, _1960, _1984),
    'RaggedTensorToVariantGradient': (_1988, _1990, _1991),
    'RandomCrop': (_1992, _58, _1993),
    'RandomGamma': (_1996, _58, _1997),
    'RandomIndexShuffle': (_2001, _550, _2006),
    'RandomPoisson': (_2008, _550, _2010),
    'RandomPoissonV2': (_2012, _550, _2016),
    'RandomShuffle': (_199, _58, _2017),
    'RandomStandardNormal': (_2018, _550, _1590),
    'RandomUniform': (_2018, _550, _1590),
    'RandomUniformInt': (_2021, _98, _2023),
    'Range': (_2027, _2029, _2032),
    'Rank': (_96, _400, _291),
    'ReadFile': (_2033, _756, ()),
    'ReadVariableOp': (_882, _1215, _184),
    'Real': (_96, _98, _103),
    'RealDiv': (_22, _24, _905),
    'Reciprocal': (_4, _6, _1303),
    'RecordInput': ((), _2034, _2041),
    'Recv': ((), _2043, _2050),
    'ReduceJoin': (_2053, _155, _2055),
    'RefEnter': (_991, _58, _995),
    'RefExit': (_991, _58, _291),
    'RefIdentity': (_96, _58, _291),
    'RefMerge': (_11, _1478, _1479),
    'RefNextIteration': (_991, _58, _291),
    'RefSelect': (_2056, _58, _1479),
    'RefSwitch': (_2058, _2061, _291),
    'RegexFullMatch': (_2062, _70, ()),
    'RegexReplace': (_2064, _155, _2066),
    'Relu': (_949, _951, _2069),
    'Relu6': (_949, _951, _668),
    'RemoteCall': (_2071, _98, _2072),
    'RequantizationRange': (_1743, _2073, _2074),
    'RequantizationRangePerChannel': (_2075, _2073, _2078),
    'Requantize': (_2081, _1746, _1749),
    'RequantizePerChannel': (_2082, _1746, _2083),
    'Reshape': (_2084, _58, _1892),
    'ResizeArea': (_2085, _2087, _2090),
    'ResizeBicubic': (_2085, _2087, _2091),
    'ResizeBilinear': (_2085, _2087, _2094),
    'ResizeNearestNeighbor': (_2085, _2095, _2091),
    'ResourceCountUpTo': (_882, _58, _640),
    'ResourceGather': (_2096, _550, _2097),
    'ResourceGatherNd': (_2096, _550, _2098),
    'ResourceScatterAdd': (_2100, (), _2102),
    'ResourceScatterDiv': (_2100, (), _2102),
    'ResourceScatterMax': (_2100, (), _2102),
    'ResourceScatterMin': (_2100, (), _2102),
    'ResourceScatterMul': (_2100, (), _2102),
    'ResourceScatterNdAdd': (_2105, (), _2106),
    'ResourceScatterNdMax': (_2105, (), _2106),
    'ResourceScatterNdMin': (_2105, (), _2106),
    'ResourceScatterNdSub': (_2105, (), _2106),
    'ResourceScatterNdUpdate': (_2105, (), _2106),
    'ResourceScatterSub': (_2100, (), _2102),
    'ResourceScatterUpdate': (_2100, (), _2098),
    'ResourceStridedSliceAssign': (_2110, (), _2117),
    'Restore': (_2120, _2122, _2125),
    'RestoreSlice': (_2127, _2122, _2125),
    'RestoreV2': (_2131, _2133, _2134),
    'Reverse': (_2136, _58, _2139),
    'ReverseSequence': (_2141, _58, _2145),
    'ReverseV2': (_2146, _58, _2149),
    'RightShift': (_22, _24, _363),
    'Rint': (_4, _6, _190),
    'RngReadAndSkip': (_2152, _2154, ()),
    'RngSkip': (_2157, (), ()),
    'Roll': (_2159, _58, _2161),
    'Round': (_4, _6, _1303),
    'Rsqrt': (_4, _6, _21),
    'SampleDistortedBoundingBox': (_2164, _2168, _2178),
    'SampleDistortedBoundingBoxV2': (_2180, _2168, _2181),
    'Save': (_2182, (), _1246),
    'SaveSlices': (_2184, (), _1246),
    'SaveV2': (_2185, (), _2134),
    'ScaleAndTranslate': (_2187, _2087, _2192),
    'ScatterAdd': (_2193, _174, _2194),
    'ScatterDiv': (_2193, _174, _2194),
    'ScatterMax': (_2193, _174, _2197),
    'ScatterMin': (_2193, _174, _2197),
    'ScatterMul': (_2193, _174, _2194),
    'ScatterNd': (_2199, _58, _2200),
    'ScatterNdAdd': (_2193, _174, _2201),
    'ScatterNdMax': (_2193, _174, _2201),
    'ScatterNdMin': (_2193, _174, _2201),
    'ScatterNdNonAliasingAdd': (_2202, _58, _2203),
    'ScatterNdSub': (_2193, _174, _2201),
    'ScatterNdUpdate': (_2193, _174, _2106),
    'ScatterSub': (_2193, _174, _2194),
    'ScatterUpdate': (_2193, _174, _2204),
    'SegmentMax': (_2206, _58, _2207),
    'SegmentMaxV2': (_2209, _58, _2211),
    'SegmentMean': (_2206, _58, _2212),
    'SegmentMin': (_2206, _58, _2207),
    'SegmentMinV2': (_2209, _58, _2211),
    'SegmentProd': (_2206, _58, _2212),
    'SegmentProdV2': (_2209, _58, _2213),
    'SegmentSum': (_2206, _58, _2212),
    'SegmentSumV2': (_2209, _58, _2213),
    'Select': (_2214, _58, _291),
    'SelectV2': (_2214, _58, _291),
    'SelfAdjointEig': (_96, _58, _2217),
    'SelfAdjointEigV2': (_96, _316, _2218),
    'Selu': (_949, _951, _952),
    'Send': (_474, (), _2219),
    'SerializeManySparse': (_31, _2221, _2223),
    'SerializeSparse': (_31, _2221, _2223),
    'SerializeTensor': (_474, _1683, _291),
    'SetSize': (_2227, _1412, _2228),
    'Shape': (_96, _791, _1394),
    'ShapeN': (_2230, _2232, _2233),
    'ShardedFilename': (_2237, _2033, ()),
    'ShardedFilespec': (_2238, _2033, ()),
    'Sigmoid': (_4, _6, _21),
    'Sign': (_4, _6, _1303),
    'Sin': (_4, _6, _21),
    'Sinh': (_4, _6, _21),
    'Size': (_96, _791, _1394),
    'Slice': (_2240, _58, _2241),
    'Snapshot': (_96, _58, _291),
    'SobolSample': (_2245, _2247, _2249),
    'Softmax': (_1363, _2251, _952),
    'SoftmaxCrossEntropyWithLogits': (_2253, _2255, _952),
    'Softplus': (_949, _951, _952),
    'Softsign': (_949, _951, _952),
    'SortListOfSparseCoreCooTensors': (_1219, _2256, _2259),
    'SpaceToBatch': (_1493, _58, _2260),
    'SpaceToBatchND': (_2261, _58, _2262),
    'SpaceToDepth': (_96, _58, _859),
    'SparseAdd': (_2270, _2274, _2276),
    'SparseBincount': (_2277, _58, _825),
    'SparseConcat': (_2280, _2282, _2284),
    'SparseCountSparseOutput': (_2285, _831, _836),
    'SparseCross': (_2287, _2289, _2294),
    'SparseCrossHashed': (_2298, _2300, _2301),
    'SparseCrossV2': (_2303, _2305, _2301),
    'SparseDenseCwiseAdd': (_2310, _58, _345),
    'SparseDenseCwiseDiv': (_2310, _58, _345),
    'SparseDenseCwiseMul': (_2310, _58, _345),
    'SparseFillEmptyRows': (_2311, _2312, _291),
    'SparseMatMul': (_2315, _2317, _2323),
    'SparseMatrixAdd': (_2326, _2328, _294),
    'SparseMatrixMatMul': (_2329, _58, _2334),
    'SparseMatrixMul': (_2329, _1702, _291),
    'SparseMatrixNNZ': (_417, _2336, ()),
    'SparseMatrixOrderingAMD': (_2338, _400, ()),
    'SparseMatrixSoftmax': (_2340, _2342, _2344),
    'SparseMatrixSparseCholesky': (_2346, _1702, _411),
    'SparseMatrixSparseMatMul': (_2347, _2328, _2348),
    'SparseMatrixTranspose': (_2338, _1702, _2350),
    'SparseMatrixZeros': (_2351, _417, _411),
    'SparseReduceMax': (_2356, _58, _2357),
    'SparseReduceMaxSparse': (_2356, _2282, _2357),
    'SparseReduceSum': (_2356, _58, _2358),
    'SparseReduceSumSparse': (_2356, _2282, _2358),
    'SparseReorder': (_2359, _2360, _291),
    'SparseReshape': (_2362, _2363, ()),
    'SparseSegmentMean': (_2366, _58, _2369),
    'SparseSegmentMeanWithNumSegments': (_2370, _58, _2371),
    'SparseSegmentSqrtN': (_2366, _58, _2369),
    'SparseSegmentSqrtNWithNumSegments': (_2370, _58, _2371),
    'SparseSegmentSum': (_2366, _58, _2372),
    'SparseSegmentSumWithNumSegments': (_2370, _58, _2373),
    'SparseSlice': (_2376, _2282, _291),
    'SparseSoftmax': (_2377, _58, _2378),
    'SparseSoftmaxCrossEntropyWithLogits': (_2380, _2255, _2382),
    'SparseSparseMaximum': (_2383, _2360, _668),
    'SparseSparseMinimum': (_2383, _2360, _345),
    'SparseSplit': (_2385, _2389, _2391),
    'SparseTensorDenseAdd': (_2394, _58, _2212),
    'SparseTensorDenseMatMul': (_2395, _665, _2397),
    'SparseTensorToCSRSparseMatrix': (_2398, _417, _294),
    'SparseToDense': (_2401, _2402, _2403),
    'SparseToSparseSetOperation': (_2407, _847, _852),
    'Spence': (_4, _6, _190),
    'Split': (_2409, _2411, _2391),
    'SplitV': (_2413, _2411, _2416),
    'Sqrt': (_4, _6, _21),
    'Square': (_4, _6, _2419),
    'SquaredDifference': (_22, _24, _890),
    'Squeeze': (_96, _58, _2421),
    'Stack': ((), _819, _2424),
    'StackClose': (_819, (), ()),
    'StackCloseV2': (_915, (), ()),
    'StackPop': (_819, _2426, _2427),
    'StackPopV2': (_915, _2426, _2427),
    'StackPush': (_2429, _58, _2431),
    'StackPushV2': (_2432, _58, _2431),
    'StackV2': (_2434, _915, _2424),
    'StatefulPartitionedCall': (_1687, _98, _1691),
    'StatefulRandomBinomial': (_2437, _550, _2439),
    'StatefulStandardNormal': (_2440, _550, _2442),
    'StatefulStandardNormalV2': (_2443, _550, _2442),
    'StatefulTruncatedNormal': (_2443, _550, _2442),
    'StatefulUniform': (_2443, _550, _2442),
    'StatefulUniformFullInt': (_2443, _550, _2445),
    'StatefulUniformInt': (_2448, _550, _1524),
    'StatelessCase': (_459, _98, _464),
    'StatelessIf': (_1248, _98, _1252),
    'StatelessMultinomial': (_2449, _1501, _2451),
    'StatelessParameterizedTruncatedNormal': (_2453, _550, _2454),
    'StatelessRandomBinomial': (_2455, _550, _2456),
    'StatelessRandomGammaV2': (_2458, _550, _2459),
    'StatelessRandomGammaV3': (_2462, _550, _2464),
    'StatelessRandomGetAlg': ((), _2465, ()),
    'StatelessRandomGetKeyCounter': (_2466, _2467, _2468),
    'StatelessRandomGetKeyCounterAlg': (_2466, _2469, _2468),
    'StatelessRandomNormal': (_2470, _550, _2472),
    'StatelessRandomNormalV2': (_2473, _550, _2474),
    'StatelessRandomPoisson': (_2476, _550, _2479),
    'StatelessRandomUniform': (_2470, _550, _2472),
    'StatelessRandomUniformFullInt': (_2470, _550, _2483),
    'StatelessRandomUniformFullIntV2': (_2473, _550, _2484),
    'StatelessRandomUniformInt': (_2485, _550, _2487),
    'StatelessRandomUniformIntV2': (_2488, _550, _2490),
    'StatelessRandomUniformV2': (_2473, _550, _2474),
    'StatelessSampleDistortedBoundingBox': (_2491, _2168, _2493),
    'StatelessShuffle': (_2494, _58, _291),
    'StatelessTruncatedNormal': (_2470, _550, _2472),
    'StatelessTruncatedNormalV2': (_2473, _550, _2474),
    'StatelessWhile': (_96, _58, _2496),
    'StaticRegexFullMatch': (_755, _70, _2498),
    'StaticRegexReplace': (_755, _155, _2500),
    'StatsAggregatorHandle': ((), _915, _1004),
    'StatsAggregatorHandleV2': ((), _915, _1004),
    'StopGradient': (_96, _58, _291),
    'StoreMinibatchStatisticsInFdo': (_2501, (), _2502),
    'StridedSlice': (_2503, _58, _2505),
    'StridedSliceAssign': (_2506, _174, _2117),
    'StringFormat': (_2507, _155, _2510),
    'StringJoin': (_2512, _155, _2513),
    'StringLength': (_755, _400, _2516),
    'StringLower': (_755, _155, _2518),
    'StringNGrams': (_2521, _2524, _2531),
    'StringSplit': (_2533, _2535, _2537),
    'StringSplitV2': (_2538, _2535, _2540),
    'StringStrip': (_755, _155, ()),
    'StringToHashBucket': (_2542, _2544, _2546),
    'StringToHashBucketFast': (_755, _2544, _2546),
    'StringToHashBucketStrong': (_755, _2544, _2548),
    'StringToNumber': (_2542, _791, _2551),
    'StringUpper': (_755, _155, _2518),
    'Sub': (_22, _24, _2554),
    'Substr': (_2557, _155, _2558),
    'Sum': (_998, _58, _999),
    'Svd': (_96, _321, _2559),
    'Switch': (_2058, _2061, _291),
    'SymbolicGradient': (_928, _98, _2072),
    'SyncDevice': ((), (), ()),
    'TakeManySparseFromTensorsMap': (_33, _876, _2560),
    'Tan': (_4, _6, _21),
    'Tanh': (_4, _6, _21),
    'TemporaryVariable': ((), _1307, _2562),
    'TensorArray': (_1412, _819, _2567),
    'TensorArrayClose': (_819, (), ()),
    'TensorArrayCloseV2': (_819, (), ()),
    'TensorArrayCloseV3': (_915, (), ()),
    'TensorArrayConcat': (_2569, _2571, _2573),
    'TensorArrayConcatV2': (_2569, _2571, _2573),
    'TensorArrayConcatV3': (_2574, _2571, _2573),
    'TensorArrayGather': (_2575, _1215, _2576),
    'TensorArrayGatherV2': (_2575, _1215, _2576),
    'TensorArrayGatherV3': (_2577, _1215, _2576),
    'TensorArrayGradWithShape': (_2579, _2582, _2584),
    'TensorArrayPack': (_2569, _1215, _2576),
    'TensorArrayRead': (_2585, _1215, _184),
    'TensorArrayReadV2': (_2585, _1215, _184),
    'TensorArrayReadV3': (_2586, _1215, _184),
    'TensorArrayScatter': (_2587, _2588, _291),
    'TensorArrayScatterV2': (_2587, _2588, _291),
    'TensorArrayScatterV3': (_2589, _2588, _291),
    'TensorArraySize': (_2569, _1412, ()),
    'TensorArraySizeV2': (_2569, _1412, ()),
    'TensorArraySizeV3': (_2574, _1412, ()),
    'TensorArraySplit': (_2590, _2588, _291),
    'TensorArraySplitV2': (_2590, _2588, _291),
    'TensorArraySplitV3': (_2591, _2588, _291),
    'TensorArrayUnpack': (_2592, _2588, _291),
    'TensorArrayV2': (_1412, _819, _2593),
    'TensorArrayV3': (_1412, _2595, _2597),
    'TensorArrayWrite': (_2598, _2588, _291),
    'TensorArrayWriteV2': (_2598, _2588, _291),
    'TensorArrayWriteV3': (_2599, _2588, _291),
    'TensorListConcat': (_2601, _2603, _2604),
    'TensorListConcatLists': (_2607, _1702, _2608),
    'TensorListConcatV2': (_2610, _2603, _964),
    'TensorListElementShape': (_2601, _2611, _2612),
    'TensorListFromTensor': (_2613, _2615, _964),
    'TensorListGather': (_2617, _2619, _2608),
    'TensorListGetItem': (_2621, _2623, _2624),
    'TensorListLength': (_2601, _2626, ()),
    'TensorListPopBack': (_2627, _2628, _2608),
    'TensorListPushBack': (_2629, _2615, _2608),
    'TensorListPushBackBatch': (_2631, _2633, _2608),
    'TensorListReserve': (_2635, _961, _964),
    'TensorListResize': (_2636, _2615, ()),
    'TensorListScatter': (_2637, _2615, _964),
    'TensorListScatterIntoExistingList': (_2638, _2615, _2608),
    'TensorListScatterV2': (_2639, _2615, _964),
    'TensorListSetItem': (_2640, _2615, _2642),
    'TensorListSplit': (_2643, _2615, _964),
    'TensorListStack': (_2627, _2644, _2646),
    'TensorMapErase': (_2648, _2615, _108),
    'TensorMapHasKey': (_2648, _2650, _2651),
    'TensorMapInsert': (_2653, _2615, _108),
    'TensorMapLookup': (_2648, _2654, _108),
    'TensorMapSize': (_2601, _1412, ()),
    'TensorMapStackKeys': (_2601, _2656, _2651),
    'TensorScatterAdd': (_2657, _58, _2658),
    'TensorScatterMax': (_2657, _58, _2658),
    'TensorScatterMin': (_2657, _58, _2658),
    'TensorScatterSub': (_2657, _58, _2658),
    'TensorScatterUpdate': (_2657, _58, _2661),
    'TensorStridedSliceUpdate': (_2662, _58, _2117),
    'ThreadPoolHandle': ((), _915, _1008),
    'ThreadUnsafeUnigramCandidateSampler': (_76, _80, _1334),
    'Tile': (_2664, _58, _2666),
    'Timestamp': ((), _2668, ()),
    'ToBool': (_96, _70, _291),
    'TopK': (_96, _127, _2670),
    'TopKV2': (_2672, _2674, _2677),
    'Transpose': (_546, _6, _548),
    'TridiagonalMatMul': (_2681, _58, _2682),
    'TridiagonalSolve': (_2684, _58, _2687),
    'TruncateDiv': (_22, _24, _905),
    'TruncateMod': (_22, _24, _2690),
    'TruncatedNormal': (_2018, _550, _1590),
    'Unbatch': (_2692, _2694, _2696),
    'UncompressElement': (_515, _1194, _1197),
    'UnicodeDecode': (_755, _2698, _2704),
    'UnicodeDecodeWithOffsets': (_755, _2706, _2704),
    'UnicodeEncode': (_2709, _155, _2714),
    'UnicodeScript': (_2716, _400, ()),
    'UnicodeTranscode': (_755, _155, _2717),
    'UniformCandidateSampler': (_76, _80, _1334),
    'UniformDequantize': (_2720, _98, _2727),
    'UniformQuantize': (_2720, _98, _2730),
    'UniformQuantizedAdd': (_2738, _58, _2750),
    'UniformQuantizedClipByValue': (_2754, _58, _2755),
    'UniformQuantizedConvolution': (_2758, _98, _2770),
    'UniformQuantizedConvolutionHybrid': (_2773, _98, _2776),
    'UniformQuantizedDot': (_2758, _98, _2777),
    'UniformQuantizedDotHybrid': (_2773, _98, _2778),
    'UniformRequantize': (_2781, _98, _2788),
    'Unique': (_4, _2789, _1343),
    'UniqueV2': (_2790, _2789, _2792),
    'UniqueWithCounts': (_4, _2794, _1343),
    'UniqueWithCountsV2': (_2790, _2794, _2792),
    'Unpack': (_199, _2796, _2798),
    'UnravelIndex': (_2800, _2029, _2801),
    'UnsortedSegmentJoin': (_2802, _155, _2803),
    'UnsortedSegmentMax': (_2209, _58, _2211),
    'UnsortedSegmentMin': (_2209, _58, _2211),
    'UnsortedSegmentProd': (_2209, _58, _2213),
    'UnsortedSegmentSum': (_2209, _58, _2804),
    'Unstage': ((), _1416, _1418),
    'UpperBound': (_1392, _791, _1394),
    'VarHandleOp': ((), _882, _2807),
    'VarIsInitializedOp': (_882, _1309, ()),
    'Variable': ((), _1307, _2808),
    'VariableShape': (_2810, _791, _2811),
    'VariableV2': ((), _1307, _2808),
    'Where': (_96, _1317, _2813),
    'While': (_96, _58, _2496),
    'WindowOp': (_2815, _961, _2817),
    'WorkerHeartbeat': (_2819, _2821, ()),
    'WriteFile': (_2822, (), ()),
    'Xdivy': (_22, _24, _2825),
    'XlaCallModule': (_1687, _98, _2835),
    'XlaDynamicSlice': (_2838, _58, _2839),
    'XlaDynamicUpdateSlice': (_2841, _58, _2839),
    'Xlog1py': (_22, _24, _2825),
    'Xlogy': (_22, _24, _2825),
    'ZerosLike': (_4, _6, _291),
    'Zeta': (_2842, _24, _341),
    '_FusedBatchNormEx': (_2844, _1131, _2849),
    '_FusedConv2D': (_2852, _58, _2862),
    '_FusedConv3D': (_2864, _58, _2867),
    '_FusedDepthwiseConv2dNative': (_2864, _58, _2868),
    '_FusedMatMul': (_2869, _665, _2872),
    '_SwitchN': (_2874, _2876, _2878),
}
