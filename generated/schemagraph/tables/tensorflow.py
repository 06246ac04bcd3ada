"""Op definitions, generated from TensorFlow's registry. Do not edit."""
from math import inf
from typing import Any
_0 = ('error_msg', 'string', False, False, '', None, None,)
_1 = ('exit_without_error', 'bool', False, False, False, None, None,)
_2 = (_0, _1,)
_3 = ('x', 'T', None, '', False,)
_4 = (_3,)
_5 = ('y', 'T', None, '', False,)
_6 = (_5,)
_7 = ('bfloat16', 'float16', 'float32', 'float64', 'int8', 'int16', 'int32', 'int64',)
_8 = ('T', 'dtype', False, True, None, _7, None,)
_9 = (_8,)
_10 = ('inputs', 'T', None, 'N', False,)
_11 = (_10,)
_12 = ('sum', 'T', None, '', False,)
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
_23 = ('z', 'T', None, '', False,)
_24 = (_23,)
_25 = ('bfloat16', 'float16', 'float32', 'float64', 'uint8', 'int8', 'int16', 'int32', 'int64', 'complex64', 'complex128', 'string',)
_26 = ('T', 'dtype', False, True, None, _25, None,)
_27 = (_26,)
_28 = ('sparse_indices', '', 'int64', '', False,)
_29 = ('sparse_values', 'T', None, '', False,)
_30 = ('sparse_shape', '', 'int64', '', False,)
_31 = (_28, _29, _30,)
_32 = ('sparse_handles', '', 'int64', '', False,)
_33 = (_32,)
_34 = ('T', 'dtype', False, True, None, None, None,)
_35 = ('container', 'string', False, False, '', None, None,)
_36 = ('shared_name', 'string', False, False, '', None, None,)
_37 = (_34, _35, _36,)
_38 = ('float32', 'float64', 'int32', 'uint8', 'int16', 'int8', 'complex64', 'int64', 'qint8', 'quint8', 'qint32', 'bfloat16', 'qint16', 'quint16', 'uint16', 'complex128', 'float16', 'uint32', 'uint64', 'variant',)
_39 = ('T', 'dtype', False, True, None, _38, None,)
_40 = (_14, _39,)
_41 = ('sparse_handle', '', 'int64', '', False,)
_42 = (_41,)
_43 = ('bfloat16', 'float16', 'float32', 'float64', 'uint8', 'uint16', 'uint32', 'uint64', 'int8', 'int16', 'int32', 'int64', 'complex64', 'complex128',)
_44 = ('T', 'dtype', False, True, None, _43, None,)
_45 = (_44,)
_46 = ('images', 'T', None, '', False,)
_47 = ('contrast_factor', '', 'float32', '', False,)
_48 = ('min_value', '', 'float32', '', False,)
_49 = ('max_value', '', 'float32', '', False,)
_50 = (_46, _47, _48, _49,)
_51 = ('output', '', 'float32', '', False,)
_52 = (_51,)
_53 = ('uint8', 'int8', 'int16', 'int32', 'int64', 'float32', 'float64',)
_54 = ('T', 'dtype', False, True, None, _53, None,)
_55 = (_54,)
_56 = (_46, _47,)
_57 = ('output', 'T', None, '', False,)
_58 = (_57,)
_59 = ('float16', 'float32',)
_60 = ('T', 'dtype', False, False, 'float32', _59, None,)
_61 = (_60,)
_62 = ('delta', '', 'float32', '', False,)
_63 = (_46, _62,)
_64 = ('scale', '', 'float32', '', False,)
_65 = (_46, _64,)
_66 = ('input', '', 'bool', '', False,)
_67 = ('reduction_indices', 'Tidx', None, '', False,)
_68 = (_66, _67,)
_69 = ('output', '', 'bool', '', False,)
_70 = (_69,)
_71 = ('keep_dims', 'bool', False, False, False, None, None,)
_72 = ('int32', 'int64',)
_73 = ('Tidx', 'dtype', False, False, 'int32', _72, None,)
_74 = (_71, _73,)
_75 = ('true_classes', '', 'int64', '', False,)
_76 = (_75,)
_77 = ('sampled_candidates', '', 'int64', '', False,)
_78 = ('true_expected_count', '', 'float32', '', False,)
_79 = ('sampled_expected_count', '', 'float32', '', False,)
_80 = (_77, _78, _79,)
_81 = ('num_true', 'int', False, True, None, None, 1,)
_82 = ('num_sampled', 'int', False, True, None, None, 1,)
_83 = ('unique', 'bool', False, True, None, None, None,)
_84 = ('seed', 'int', False, False, 0, None, None,)
_85 = ('seed2', 'int', False, False, 0, None, None,)
_86 = (_81, _82, _83, _84, _85,)
_87 = ('input', 'T', None, '', False,)
_88 = ('group_assignment', '', 'int32', '', False,)
_89 = (_87, _88,)
_90 = ('float32', 'float64', 'int32', 'uint8', 'int16', 'int8', 'complex64', 'int64', 'qint8', 'quint8', 'qint32', 'bfloat16', 'qint16', 'quint16', 'uint16', 'complex128', 'float16', 'uint32', 'uint64', 'bool',)
_91 = ('T', 'dtype', False, True, None, _90, None,)
_92 = ('concat_dimension', 'int', False, True, None, None, None,)
_93 = ('split_dimension', 'int', False, True, None, None, None,)
_94 = ('split_count', 'int', False, True, None, None, None,)
_95 = (_91, _92, _93, _94,)
_96 = (_87,)
_97 = ('output', 'Tout', None, '', False,)
_98 = (_97,)
_99 = ('complex64', 'complex128',)
_100 = ('T', 'dtype', False, False, 'complex64', _99, None,)
_101 = ('float32', 'float64',)
_102 = ('Tout', 'dtype', False, False, 'float32', _101, None,)
_103 = (_100, _102,)
_104 = ('table_handle', '', 'resource', '', False,)
_105 = (_104,)
_106 = ('key_dtype', 'dtype', False, True, None, None, None,)
_107 = ('value_dtype', 'dtype', False, True, None, None, None,)
_108 = (_106, _107,)
_109 = ('handle', '', 'resource', '', False,)
_110 = ('deleter', '', 'variant', '', False,)
_111 = (_109, _110,)
_112 = ('empty_key', 'key_dtype', None, '', False,)
_113 = ('deleted_key', 'key_dtype', None, '', False,)
_114 = (_112, _113,)
_115 = ('value_shape', 'shape', False, False, (), None, None,)
_116 = ('initial_num_buckets', 'int', False, False, 131072, None, None,)
_117 = ('max_load_factor', 'float', False, False, 0.800000011920929, None, None,)
_118 = (_106, _107, _115, _116, _117,)
_119 = (_106, _107, _115,)
_120 = ('seed', '', 'int64', '', False,)
_121 = ('seed2', '', 'int64', '', False,)
_122 = (_120, _121,)
_123 = ('reshuffle', '', 'bool', '', False,)
_124 = (_120, _121, _123,)
_125 = ('var', 'T', None, '', True,)
_126 = ('m', 'T', None, '', True,)
_127 = ('v', 'T', None, '', True,)
_128 = ('beta1_power', 'T', None, '', False,)
_129 = ('lr', 'T', None, '', False,)
_130 = ('beta1', 'T', None, '', False,)
_131 = ('beta2', 'T', None, '', False,)
_132 = ('epsilon', 'T', None, '', False,)
_133 = ('grad', 'T', None, '', False,)
_134 = (_125, _126, _127, _128, _129, _130, _131, _132, _133,)
_135 = ('out', 'T', None, '', True,)
_136 = (_135,)
_137 = ('use_locking', 'bool', False, False, False, None, None,)
_138 = (_16, _137,)
_139 = ('accum', 'T', None, '', True,)
_140 = ('accum_update', 'T', None, '', True,)
_141 = ('rho', 'T', None, '', False,)
_142 = (_125, _139, _140, _129, _141, _132, _133,)
_143 = (_125, _139, _129, _133,)
_144 = ('update_slots', 'bool', False, False, True, None, None,)
_145 = (_16, _137, _144,)
_146 = ('gradient_accumulator', 'T', None, '', True,)
_147 = ('gradient_squared_accumulator', 'T', None, '', True,)
_148 = ('l1', 'T', None, '', False,)
_149 = ('l2', 'T', None, '', False,)
_150 = ('global_step', '', 'int64', '', False,)
_151 = (_125, _146, _147, _133, _129, _148, _149, _150,)
_152 = (_125, _139, _129, _132, _133,)
_153 = ('beta2_power', 'T', None, '', False,)
_154 = (_125, _126, _127, _128, _153, _129, _130, _131, _132, _133,)
_155 = ('use_nesterov', 'bool', False, False, False, None, None,)
_156 = (_16, _137, _155,)
_157 = ('alpha', 'T', None, '', False,)
_158 = ('sign_decay', 'T', None, '', False,)
_159 = ('beta', 'T', None, '', False,)
_160 = (_125, _126, _129, _157, _158, _159, _133,)
_161 = ('mg', 'T', None, '', True,)
_162 = ('ms', 'T', None, '', True,)
_163 = ('mom', 'T', None, '', True,)
_164 = ('momentum', 'T', None, '', False,)
_165 = (_125, _161, _162, _163, _129, _141, _164, _132, _133,)
_166 = ('linear', 'T', None, '', True,)
_167 = ('lr_power', 'T', None, '', False,)
_168 = (_125, _139, _166, _133, _129, _148, _149, _167,)
_169 = ('multiply_linear_by_lr', 'bool', False, False, False, None, None,)
_170 = (_16, _137, _169,)
_171 = ('l2_shrinkage', 'T', None, '', False,)
_172 = (_125, _139, _166, _133, _129, _148, _149, _171, _167,)
_173 = ('delta', 'T', None, '', False,)
_174 = (_125, _157, _173,)
_175 = (_125, _139, _129, _133, _164,)
_176 = ('logbase', 'T', None, '', False,)
_177 = (_125, _126, _129, _176, _158, _159, _133,)
_178 = (_125, _139, _129, _148, _149, _133,)
_179 = (_125, _157, _148, _149, _173,)
_180 = (_125, _162, _163, _129, _141, _164, _132, _133,)
_181 = ('values', 'T', None, '', False,)
_182 = ('indices', '', 'int32', '', False,)
_183 = (_181, _182,)
_184 = ('k', 'int', False, True, None, None, 0,)
_185 = ('reduction_dimension', 'int', False, False, -1, None, None,)
_186 = ('recall_target', 'float', False, False, 0.949999988079071, None, None,)
_187 = ('is_max_k', 'bool', False, False, True, None, None,)
_188 = ('reduction_input_size_override', 'int', False, False, -1, None, None,)
_189 = ('aggregate_to_topk', 'bool', False, False, True, None, None,)
_190 = ('float16', 'bfloat16', 'float32',)
_191 = ('T', 'dtype', False, True, None, _190, None,)
_192 = (_184, _185, _186, _187, _188, _189, _191,)
_193 = ('z', '', 'bool', '', False,)
_194 = (_193,)
_195 = ('tolerance', 'float', False, False, 9.999999747378752e-06, None, None,)
_196 = (_16, _195,)
_197 = ('dimension', 'Tidx', None, '', False,)
_198 = (_87, _197,)
_199 = ('output', 'output_type', None, '', False,)
_200 = (_199,)
_201 = ('float32', 'float64', 'int32', 'uint8', 'int16', 'int8', 'int64', 'bfloat16', 'uint16', 'float16', 'uint32', 'uint64', 'qint8', 'quint8', 'qint32', 'qint16', 'quint16', 'bool',)
_202 = ('T', 'dtype', False, True, None, _201, None,)
_203 = ('int16', 'int32', 'int64',)
_204 = ('Tidx', 'dtype', False, False, 'int32', _203, None,)
_205 = ('int16', 'uint16', 'int32', 'int64',)
_206 = ('output_type', 'dtype', False, False, 'int64', _205, None,)
_207 = (_202, _204, _206,)
_208 = ('output_type', 'dtype', False, False, 'int64', _72, None,)
_209 = (_202, _73, _208,)
_210 = ('output', '', 'string', '', False,)
_211 = (_210,)
_212 = ('float32', 'float64', 'int32', 'uint8', 'int16', 'int8', 'int64', 'bfloat16', 'uint16', 'float16', 'uint32', 'uint64', 'complex64', 'complex128', 'bool', 'variant', 'string',)
_213 = ('T', 'dtype', False, True, None, _212, None,)
_214 = ('precision', 'int', False, False, -1, None, None,)
_215 = ('scientific', 'bool', False, False, False, None, None,)
_216 = ('shortest', 'bool', False, False, False, None, None,)
_217 = ('width', 'int', False, False, -1, None, None,)
_218 = ('fill', 'string', False, False, '', None, None,)
_219 = (_213, _214, _215, _216, _217, _218,)
_220 = ('condition', '', 'bool', '', False,)
_221 = ('data', 'T', None, '', False,)
_222 = (_220, _221,)
_223 = ('T', 'dtype', True, True, None, None, 1,)
_224 = ('summarize', 'int', False, False, 3, None, None,)
_225 = (_223, _224,)
_226 = ('ref', 'T', None, '', True,)
_227 = ('value', 'T', None, '', False,)
_228 = (_226, _227,)
_229 = ('output_ref', 'T', None, '', True,)
_230 = (_229,)
_231 = ('validate_shape', 'bool', False, False, True, None, None,)
_232 = ('use_locking', 'bool', False, False, True, None, None,)
_233 = (_34, _231, _232,)
_234 = ('resource', '', 'resource', '', False,)
_235 = ('value', 'dtype', None, '', False,)
_236 = (_234, _235,)
_237 = ('dtype', 'dtype', False, True, None, None, None,)
_238 = (_237,)
_239 = ('validate_shape', 'bool', False, False, False, None, None,)
_240 = (_237, _239,)
_241 = (_5, _3,)
_242 = ('bfloat16', 'float16', 'float32', 'float64',)
_243 = ('T', 'dtype', False, True, None, _242, None,)
_244 = (_243,)
_245 = ('input', '', 'float32', '', False,)
_246 = (_245,)
_247 = ('spectrogram', '', 'float32', '', False,)
_248 = (_247,)
_249 = ('window_size', 'int', False, True, None, None, None,)
_250 = ('stride', 'int', False, True, None, None, None,)
_251 = ('magnitude_squared', 'bool', False, False, False, None, None,)
_252 = (_249, _250, _251,)
_253 = (_227,)
_254 = ('ksize', 'int', True, True, None, None, 4,)
_255 = ('strides', 'int', True, True, None, None, 4,)
_256 = ('SAME', 'VALID',)
_257 = ('padding', 'string', False, True, None, _256, None,)
_258 = ('NHWC', 'NCHW',)
_259 = ('data_format', 'string', False, False, 'NHWC', _258, None,)
_260 = ('float16', 'bfloat16', 'float32', 'float64',)
_261 = ('T', 'dtype', False, True, None, _260, None,)
_262 = (_254, _255, _257, _259, _261,)
_263 = ('ksize', 'int', True, True, None, None, 5,)
_264 = ('strides', 'int', True, True, None, None, 5,)
_265 = ('NDHWC', 'NCDHW',)
_266 = ('data_format', 'string', False, False, 'NDHWC', _265, None,)
_267 = (_263, _264, _257, _266, _261,)
_268 = ('matrix', 'T', None, '', False,)
_269 = ('rhs', 'T', None, '', False,)
_270 = (_268, _269,)
_271 = ('lower', 'bool', False, False, True, None, None,)
_272 = ('adjoint', 'bool', False, False, False, None, None,)
_273 = ('float64', 'float32', 'float16', 'complex64', 'complex128',)
_274 = ('T', 'dtype', False, True, None, _273, None,)
_275 = (_271, _272, _274,)
_276 = ('in_tensors', 'T', None, '', False,)
_277 = (_276,)
_278 = ('batched_tensors', 'T', None, '', False,)
_279 = ('batch_index', '', 'int64', '', False,)
_280 = ('id', '', 'int64', '', False,)
_281 = (_278, _279, _280,)
_282 = ('num_batch_threads', 'int', False, True, None, None, None,)
_283 = ('max_batch_size', 'int', False, True, None, None, None,)
_284 = ('max_enqueued_batches', 'int', False, False, 10, None, None,)
_285 = ('batch_timeout_micros', 'int', False, True, None, None, None,)
_286 = ('allowed_batch_sizes', 'int', True, False, (), None, None,)
_287 = ('grad_timeout_micros', 'int', False, True, None, None, None,)
_288 = ('batching_queue', 'string', False, False, '', None, None,)
_289 = (_282, _283, _284, _285, _286, _287, _35, _36, _288, _223,)
_290 = ('float64', 'float32',)
_291 = ('T', 'dtype', False, True, None, _290, None,)
_292 = (_291,)
_293 = ('input', '', 'complex64', '', False,)
_294 = (_293,)
_295 = ('output', '', 'complex64', '', False,)
_296 = (_295,)
_297 = ('in_tensors', 'Tin', None, '', False,)
_298 = ('captured_tensors', 'Tcaptured', None, '', False,)
_299 = (_297, _298,)
_300 = ('out_tensors', 'Tout', None, '', False,)
_301 = (_300,)
_302 = ('f', 'function', False, True, None, None, None,)
_303 = ('low_priority_max_batch_size', 'int', False, False, 0, None, None,)
_304 = ('low_priority_batch_timeout_micros', 'int', False, False, 0, None, None,)
_305 = ('low_priority_allowed_batch_sizes', 'int', True, False, (), None, None,)
_306 = ('low_priority_max_enqueued_batches', 'int', False, False, 0, None, None,)
_307 = ('low_priority_padding_with_max_batch_size', 'low_priority_padding_with_next_allowed_batch_size', 'priority_isolation', 'priority_merge',)
_308 = ('mixed_priority_policy', 'string', False, False, 'low_priority_padding_with_max_batch_size', _307, None,)
_309 = ('PAD_UP', 'BATCH_DOWN', 'MINIMIZE_TPU_COST_PER_REQUEST',)
_310 = ('batch_padding_policy', 'string', False, False, 'PAD_UP', _309, None,)
_311 = ('Tin', 'dtype', True, True, None, None, 1,)
_312 = ('Tcaptured', 'dtype', True, True, None, None, 0,)
_313 = ('Tout', 'dtype', True, True, None, None, 1,)
_314 = ('enable_large_batch_splitting', 'bool', False, False, False, None, None,)
_315 = ('enable_priority_aware_batch_scheduler', 'bool', False, False, False, None, None,)
_316 = ('enable_priority_aware_batch_scheduler_resplit', 'bool', False, False, False, None, None,)
_317 = ('per_criticality_batch_timeout_micros', 'int', True, False, (), None, None,)
_318 = ('enable_batching_task_lazy_cancellation', 'bool', False, False, False, None, None,)
_319 = ('num_warmup_batch_threads', 'int', False, False, 0, None, None,)
_320 = (_302, _282, _283, _285, _284, _286, _35, _36, _288, _303, _304, _305, _306, _308, _310, _311, _312, _313, _314, _315, _316, _317, _318, _319,)
_321 = ('bfloat16', 'float16', 'float32', 'float64', 'int32', 'int64', 'complex64', 'complex128',)
_322 = ('T', 'dtype', False, True, None, _321, None,)
_323 = ('adj_x', 'bool', False, False, False, None, None,)
_324 = ('adj_y', 'bool', False, False, False, None, None,)
_325 = ('grad_x', 'bool', False, False, False, None, None,)
_326 = ('grad_y', 'bool', False, False, False, None, None,)
_327 = (_322, _323, _324, _325, _326,)
_328 = ('bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'uint8', 'uint16', 'uint32', 'uint64', 'complex64', 'complex128',)
_329 = ('T', 'dtype', False, True, None, _328, None,)
_330 = (_329, _323, _324, _325, _326,)
_331 = ('x', 'Ta', None, '', False,)
_332 = ('y', 'Tb', None, '', False,)
_333 = (_331, _332,)
_334 = ('bfloat16', 'float16', 'float32', 'float64', 'uint8', 'int8', 'int16', 'int32', 'int64', 'complex64', 'complex128',)
_335 = ('Ta', 'dtype', False, True, None, _334, None,)
_336 = ('Tb', 'dtype', False, True, None, _334, None,)
_337 = ('bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'complex64', 'complex128',)
_338 = ('Tout', 'dtype', False, True, None, _337, None,)
_339 = (_335, _336, _338, _323, _324, _325, _326,)
_340 = ('num_lower', '', 'int64', '', False,)
_341 = ('num_upper', '', 'int64', '', False,)
_342 = (_87, _340, _341,)
_343 = ('band', 'T', None, '', False,)
_344 = (_343,)
_345 = (_34,)
_346 = ('float32', 'float64', 'complex64', 'complex128',)
_347 = ('T', 'dtype', False, True, None, _346, None,)
_348 = (_347,)
_349 = ('diagonal', 'T', None, '', False,)
_350 = (_349,)
_351 = (_272, _291,)
_352 = (_87, _349,)
_353 = ('l2_regularizer', '', 'float64', '', False,)
_354 = (_268, _269, _353,)
_355 = ('fast', 'bool', False, False, True, None, None,)
_356 = (_291, _355,)
_357 = (_271, _272, _291,)
_358 = ('t', 'T', None, '', False,)
_359 = ('m', 'T', None, '', False,)
_360 = ('v', 'T', None, '', False,)
_361 = ('gamma', 'T', None, '', False,)
_362 = (_358, _359, _360, _159, _361,)
_363 = ('result', 'T', None, '', False,)
_364 = (_363,)
_365 = ('variance_epsilon', 'float', False, True, None, None, None,)
_366 = ('scale_after_normalization', 'bool', False, True, None, None, None,)
_367 = (_16, _365, _366,)
_368 = ('e', 'T', None, '', False,)
_369 = (_368, _360,)
_370 = ('compute_v', 'bool', False, False, True, None, None,)
_371 = (_370, _291,)
_372 = ('s', 'T', None, '', False,)
_373 = ('u', 'T', None, '', False,)
_374 = (_372, _373, _360,)
_375 = ('compute_uv', 'bool', False, False, True, None, None,)
_376 = ('full_matrices', 'bool', False, False, False, None, None,)
_377 = ('float64', 'float32', 'complex64', 'complex128',)
_378 = ('T', 'dtype', False, True, None, _377, None,)
_379 = (_375, _376, _378,)
_380 = ('crops', 'Tidx', None, '', False,)
_381 = (_87, _380,)
_382 = ('block_size', 'int', False, True, None, None, 2,)
_383 = (_34, _382, _73,)
_384 = ('block_shape', 'Tblock_shape', None, '', False,)
_385 = ('crops', 'Tcrops', None, '', False,)
_386 = (_87, _384, _385,)
_387 = ('Tblock_shape', 'dtype', False, False, 'int32', _72, None,)
_388 = ('Tcrops', 'dtype', False, False, 'int32', _72, None,)
_389 = (_34, _387, _388,)
_390 = ('a', 'T', None, '', False,)
_391 = ('b', 'T', None, '', False,)
_392 = (_390, _391, _3,)
_393 = ('T', 'dtype', False, True, None, _101, None,)
_394 = (_393,)
_395 = ('bias', 'T', None, '', False,)
_396 = (_227, _395,)
_397 = (_16, _259,)
_398 = (_16,)
_399 = ('arr', '', 'int32', '', False,)
_400 = ('size', '', 'int32', '', False,)
_401 = ('weights', 'T', None, '', False,)
_402 = (_399, _400, _401,)
_403 = ('bins', 'T', None, '', False,)
_404 = (_403,)
_405 = ('int32', 'int64', 'float32', 'float64',)
_406 = ('T', 'dtype', False, True, None, _405, None,)
_407 = (_406,)
_408 = ('output', 'type', None, '', False,)
_409 = (_408,)
_410 = ('bfloat16', 'float16', 'float32', 'float64', 'int64', 'int32', 'uint8', 'uint16', 'uint32', 'uint64', 'int8', 'int16', 'complex64', 'complex128', 'qint8', 'quint8', 'qint16', 'quint16', 'qint32',)
_411 = ('T', 'dtype', False, True, None, _410, None,)
_412 = ('type', 'dtype', False, True, None, _410, None,)
_413 = (_411, _412,)
_414 = ('int8', 'int16', 'int32', 'int64', 'uint8', 'uint16', 'uint32', 'uint64',)
_415 = ('T', 'dtype', False, True, None, _414, None,)
_416 = (_415,)
_417 = ('seq_len_max', '', 'int64', '', False,)
_418 = ('cs_prev', 'T', None, '', False,)
_419 = ('h_prev', 'T', None, '', False,)
_420 = ('w', 'T', None, '', False,)
_421 = ('wci', 'T', None, '', False,)
_422 = ('wcf', 'T', None, '', False,)
_423 = ('wco', 'T', None, '', False,)
_424 = (_417, _3, _418, _419, _420, _421, _422, _423, _391,)
_425 = ('i', 'T', None, '', False,)
_426 = ('cs', 'T', None, '', False,)
_427 = ('f', 'T', None, '', False,)
_428 = ('o', 'T', None, '', False,)
_429 = ('ci', 'T', None, '', False,)
_430 = ('co', 'T', None, '', False,)
_431 = ('h', 'T', None, '', False,)
_432 = (_425, _426, _427, _428, _429, _430, _431,)
_433 = ('forget_bias', 'float', False, False, 1.0, None, None,)
_434 = ('cell_clip', 'float', False, False, 3.0, None, None,)
_435 = ('use_peephole', 'bool', False, False, False, None, None,)
_436 = ('T', 'dtype', False, True, None, _59, None,)
_437 = (_433, _434, _435, _436,)
_438 = ('cell_clip', 'float', False, False, 0.0, None, None,)
_439 = (_438, _435, _436,)
_440 = ('s0', 'T', None, '', False,)
_441 = ('s1', 'T', None, '', False,)
_442 = (_440, _441,)
_443 = ('r0', 'T', None, '', False,)
_444 = (_443,)
_445 = ('T', 'dtype', False, False, 'int32', _72, None,)
_446 = (_445,)
_447 = ('r1', 'T', None, '', False,)
_448 = (_443, _447,)
_449 = ('shape', 'Tidx', None, '', False,)
_450 = (_87, _449,)
_451 = (_34, _73,)
_452 = ('output', '', 'int32', '', False,)
_453 = (_452,)
_454 = ('boundaries', 'float', True, True, None, None, None,)
_455 = (_406, _454,)
_456 = ('csr_sparse_matrix', '', 'variant', '', False,)
_457 = ('index', '', 'int32', '', False,)
_458 = (_456, _457,)
_459 = ('row_ptrs', '', 'int32', '', False,)
_460 = ('col_inds', '', 'int32', '', False,)
_461 = ('values', 'type', None, '', False,)
_462 = (_459, _460, _461,)
_463 = ('type', 'dtype', False, True, None, _346, None,)
_464 = (_463,)
_465 = ('sparse_input', '', 'variant', '', False,)
_466 = (_465,)
_467 = ('dense_output', 'type', None, '', False,)
_468 = (_467,)
_469 = ('sparse_matrix', '', 'variant', '', False,)
_470 = (_469,)
_471 = ('indices', '', 'int64', '', False,)
_472 = ('dense_shape', '', 'int64', '', False,)
_473 = (_471, _461, _472,)
_474 = ('inputs', 'T', None, '', False,)
_475 = ('sequence_length', '', 'int32', '', False,)
_476 = (_474, _475,)
_477 = ('decoded_indices', '', 'int64', 'top_paths', False,)
_478 = ('decoded_values', '', 'int64', 'top_paths', False,)
_479 = ('decoded_shape', '', 'int64', 'top_paths', False,)
_480 = ('log_probability', 'T', None, '', False,)
_481 = (_477, _478, _479, _480,)
_482 = ('beam_width', 'int', False, True, None, None, 1,)
_483 = ('top_paths', 'int', False, True, None, None, 1,)
_484 = ('merge_repeated', 'bool', False, False, True, None, None,)
_485 = ('T', 'dtype', False, False, 'float32', _101, None,)
_486 = (_482, _483, _484, _485,)
_487 = ('decoded_indices', '', 'int64', '', False,)
_488 = ('decoded_values', '', 'int64', '', False,)
_489 = ('decoded_shape', '', 'int64', '', False,)
_490 = (_487, _488, _489, _480,)
_491 = ('merge_repeated', 'bool', False, False, False, None, None,)
_492 = ('blank_index', 'int', False, False, -1, None, None,)
_493 = (_491, _492, _485,)
_494 = ('labels_indices', '', 'int64', '', False,)
_495 = ('labels_values', '', 'int32', '', False,)
_496 = (_474, _494, _495, _475,)
_497 = ('loss', 'T', None, '', False,)
_498 = ('gradient', 'T', None, '', False,)
_499 = (_497, _498,)
_500 = ('preprocess_collapse_repeated', 'bool', False, False, False, None, None,)
_501 = ('ctc_merge_repeated', 'bool', False, False, True, None, None,)
_502 = ('ignore_longer_outputs_than_inputs', 'bool', False, False, False, None, None,)
_503 = (_500, _501, _502, _485,)
_504 = ('inputs', '', 'float32', '', False,)
_505 = (_504, _494, _495, _475,)
_506 = ('loss', '', 'float32', '', False,)
_507 = ('gradient', '', 'float32', '', False,)
_508 = (_506, _507,)
_509 = (_500, _501, _502,)
_510 = ('branch_index', '', 'int32', '', False,)
_511 = ('input', 'Tin', None, '', False,)
_512 = (_510, _511,)
_513 = ('Tin', 'dtype', True, True, None, None, 0,)
_514 = ('Tout', 'dtype', True, True, None, None, 0,)
_515 = ('branches', 'function', True, True, None, None, 1,)
_516 = ('output_shapes', 'shape', True, False, (), None, None,)
_517 = (_513, _514, _515, _516,)
_518 = ('x', 'SrcT', None, '', False,)
_519 = (_518,)
_520 = ('y', 'DstT', None, '', False,)
_521 = (_520,)
_522 = ('SrcT', 'dtype', False, True, None, None, None,)
_523 = ('DstT', 'dtype', False, True, None, None, None,)
_524 = ('Truncate', 'bool', False, False, False, None, None,)
_525 = (_522, _523, _524,)
_526 = ('tensor', 'T', None, '', False,)
_527 = (_526,)
_528 = ('message', 'string', False, True, None, None, None,)
_529 = (_243, _528,)
_530 = (_274,)
_531 = ('clip_value_min', 'T', None, '', False,)
_532 = ('clip_value_max', 'T', None, '', False,)
_533 = (_358, _531, _532,)
_534 = ('boxes', '', 'float32', '', False,)
_535 = ('scores', '', 'float32', '', False,)
_536 = ('max_output_size_per_class', '', 'int32', '', False,)
_537 = ('max_total_size', '', 'int32', '', False,)
_538 = ('iou_threshold', '', 'float32', '', False,)
_539 = ('score_threshold', '', 'float32', '', False,)
_540 = (_534, _535, _536, _537, _538, _539,)
_541 = ('nmsed_boxes', '', 'float32', '', False,)
_542 = ('nmsed_scores', '', 'float32', '', False,)
_543 = ('nmsed_classes', '', 'float32', '', False,)
_544 = ('valid_detections', '', 'int32', '', False,)
_545 = (_541, _542, _543, _544,)
_546 = ('pad_per_class', 'bool', False, False, False, None, None,)
_547 = ('clip_boxes', 'bool', False, False, True, None, None,)
_548 = (_546, _547,)
_549 = ('real', 'T', None, '', False,)
_550 = ('imag', 'T', None, '', False,)
_551 = (_549, _550,)
_552 = ('out', 'Tout', None, '', False,)
_553 = (_552,)
_554 = ('Tout', 'dtype', False, False, 'complex64', _99, None,)
_555 = (_485, _554,)
_556 = ('y', 'Tout', None, '', False,)
_557 = (_556,)
_558 = ('components', 'Tcomponents', None, '', False,)
_559 = (_558,)
_560 = ('encoded', '', 'variant', '', False,)
_561 = (_560,)
_562 = ('metadata', 'string', False, True, None, None, None,)
_563 = ('Tcomponents', 'dtype', True, True, None, None, 0,)
_564 = (_562, _563,)
_565 = ('components', 'input_types', None, '', False,)
_566 = (_565,)
_567 = ('compressed', '', 'variant', '', False,)
_568 = (_567,)
_569 = ('input_types', 'dtype', True, True, None, None, 1,)
_570 = (_569,)
_571 = (_75, _77,)
_572 = ('ids', '', 'int64', '', False,)
_573 = ('weights', '', 'float32', '', False,)
_574 = (_182, _572, _573,)
_575 = ('num_true', 'int', False, True, None, None, None,)
_576 = (_575, _84, _85,)
_577 = ('input_dataset', '', 'variant', '', False,)
_578 = (_577,)
_579 = ('batch_size', '', 'int64', '', False,)
_580 = (_579,)
_581 = ('concat_dim', '', 'int32', '', False,)
_582 = ('values', 'T', None, 'N', False,)
_583 = (_581, _582,)
_584 = ('N', 'int', False, True, None, None, 2,)
_585 = (_584, _34,)
_586 = ('shape', 'shape_type', None, 'N', False,)
_587 = (_581, _586,)
_588 = ('offset', 'shape_type', None, 'N', False,)
_589 = (_588,)
_590 = ('shape_type', 'dtype', False, False, 'int32', _72, None,)
_591 = (_584, _590,)
_592 = ('axis', 'Tidx', None, '', False,)
_593 = (_582, _592,)
_594 = (_584, _34, _73,)
_595 = ('complex64', 'complex128', 'variant',)
_596 = ('T', 'dtype', False, False, 'complex64', _595, None,)
_597 = (_596,)
_598 = ('perm', 'Tperm', None, '', False,)
_599 = (_3, _598,)
_600 = ('Tperm', 'dtype', False, False, 'int32', _72, None,)
_601 = (_34, _600,)
_602 = ('output', 'dtype', None, '', False,)
_603 = (_602,)
_604 = ('value', 'tensor', False, True, None, None, None,)
_605 = (_604, _237,)
_606 = ('mutex_lock', '', 'variant', '', False,)
_607 = (_606,)
_608 = ('filter', 'T', None, '', False,)
_609 = (_87, _608,)
_610 = ('float16', 'bfloat16', 'float32', 'float64', 'int32',)
_611 = ('T', 'dtype', False, True, None, _610, None,)
_612 = ('strides', 'int', True, True, None, None, None,)
_613 = ('SAME', 'VALID', 'EXPLICIT',)
_614 = ('padding', 'string', False, True, None, _613, None,)
_615 = ('explicit_paddings', 'int', True, False, (), None, None,)
_616 = ('CHANNELS_FIRST', 'CHANNELS_LAST',)
_617 = ('data_format', 'string', False, False, 'CHANNELS_LAST', _616, None,)
_618 = ('dilations', 'int', True, False, (), None, None,)
_619 = ('batch_dims', 'int', False, False, 1, None, None,)
_620 = ('groups', 'int', False, False, 1, None, None,)
_621 = (_611, _612, _614, _615, _617, _618, _619, _620,)
_622 = ('use_cudnn_on_gpu', 'bool', False, False, True, None, None,)
_623 = (1, 1, 1, 1,)
_624 = ('dilations', 'int', True, False, _623, None, None,)
_625 = (_611, _612, _622, _614, _615, _259, _624,)
_626 = ('filter_sizes', '', 'int32', '', False,)
_627 = ('out_backprop', 'T', None, '', False,)
_628 = (_87, _626, _627,)
_629 = (_261, _612, _622, _614, _615, _259, _624,)
_630 = (_87, _608, _627,)
_631 = ('input_sizes', '', 'int32', '', False,)
_632 = (_631, _608, _627,)
_633 = (1, 1, 1, 1, 1,)
_634 = ('dilations', 'int', True, False, _633, None, None,)
_635 = (_261, _264, _257, _266, _634,)
_636 = ('float16', 'float32', 'float64',)
_637 = ('T', 'dtype', False, True, None, _636, None,)
_638 = (_637, _264, _257, _634,)
_639 = ('input_sizes', 'Tshape', None, '', False,)
_640 = (_639, _608, _627,)
_641 = ('Tshape', 'dtype', False, False, 'int32', _72, None,)
_642 = (_261, _264, _257, _266, _634, _641,)
_643 = ('indices_or_row_splits', '', 'int32', '', False,)
_644 = ('values', '', 'int32', '', False,)
_645 = (_643, _644, _573,)
_646 = ('row_ids', '', 'int32', '', False,)
_647 = ('col_ids', '', 'int32', '', False,)
_648 = ('gains', '', 'float32', '', False,)
_649 = (_646, _647, _648,)
_650 = ('sample_count', 'int', False, True, None, None, 1,)
_651 = ('combiner', 'string', False, True, None, None, None,)
_652 = (_650, _651,)
_653 = ('row_ids_list', '', 'int32', 'num_sc_per_chip', False,)
_654 = ('col_ids_list', '', 'int32', 'num_sc_per_chip', False,)
_655 = ('gains_list', '', 'float32', 'num_sc_per_chip', False,)
_656 = (_653, _654, _655,)
_657 = ('num_sc_per_chip', 'int', False, True, None, None, 1,)
_658 = ('row_offset', 'int', False, True, None, None, 0,)
_659 = ('col_offset', 'int', False, True, None, None, 0,)
_660 = ('col_shift', 'int', False, True, None, None, 0,)
_661 = ('num_sc_shards', 'int', False, True, None, None, 1,)
_662 = ('stacked_table_sample_count', 'int', False, True, None, None, 1,)
_663 = (_650, _657, _658, _659, _660, _661, _662, _651,)
_664 = ('sorted_row_ids_list', '', 'int32', 'num_sc_per_chip', False,)
_665 = ('sorted_col_ids_list', '', 'int32', 'num_sc_per_chip', False,)
_666 = ('sorted_gains_list', '', 'float32', 'num_sc_per_chip', False,)
_667 = ('id_counts_list', '', 'int32', 'num_sc_per_chip', False,)
_668 = ('splits', '', 'int64', '', False,)
_669 = (_664, _665, _666, _667, _668,)
_670 = ('row_pointers', '', 'int32', '', False,)
_671 = ('sorted_sample_ids', '', 'int32', '', False,)
_672 = ('sorted_token_ids', '', 'int32', '', False,)
_673 = ('sorted_gains', '', 'float32', '', False,)
_674 = ('row_pointers_unpadded_size', '', 'int32', '', False,)
_675 = ('ids_unpadded_size', '', 'int32', '', False,)
_676 = ('num_minibatches_per_sc', '', 'int32', '', False,)
_677 = (_670, _671, _672, _673, _674, _675, _676,)
_678 = ('sample_count_per_sc', 'int', False, True, None, None, 1,)
_679 = ('num_replica', 'int', False, True, None, None, 1,)
_680 = ('max_minibatches_per_sc', 'int', False, True, None, None, 1,)
_681 = ('max_ids_per_chip_per_sample', 'int', False, True, None, None, 1,)
_682 = ('table_vocab_size', 'int', False, True, None, None, 1,)
_683 = ('feature_width', 'int', False, True, None, None, 1,)
_684 = ('table_name', 'string', False, True, None, None, None,)
_685 = ('allow_id_dropping', 'bool', False, True, None, None, None,)
_686 = (_678, _679, _680, _681, _682, _683, _657, _684, _685,)
_687 = ('tensor_name', 'string', False, False, '', None, None,)
_688 = ('debug_ops_spec', 'string', True, False, (), None, None,)
_689 = (_34, _687, _688,)
_690 = (_226,)
_691 = ('limit', 'int', False, True, None, None, None,)
_692 = ('T', 'dtype', False, True, None, _72, None,)
_693 = (_691, _692,)
_694 = ('image', 'T', None, '', False,)
_695 = ('box_ind', '', 'int32', '', False,)
_696 = ('crop_size', '', 'int32', '', False,)
_697 = (_694, _534, _695, _696,)
_698 = ('crops', '', 'float32', '', False,)
_699 = (_698,)
_700 = ('uint8', 'uint16', 'int8', 'int16', 'int32', 'int64', 'float16', 'float32', 'float64',)
_701 = ('T', 'dtype', False, True, None, _700, None,)
_702 = ('bilinear', 'nearest',)
_703 = ('method', 'string', False, False, 'bilinear', _702, None,)
_704 = ('extrapolation_value', 'float', False, False, 0.0, None, None,)
_705 = (_701, _703, _704,)
_706 = ('grads', '', 'float32', '', False,)
_707 = (_706, _694, _534, _695,)
_708 = ('bilinear',)
_709 = ('method', 'string', False, False, 'bilinear', _708, None,)
_710 = (_701, _709,)
_711 = ('image_size', '', 'int32', '', False,)
_712 = (_706, _534, _695, _711,)
_713 = ('float32', 'float16', 'float64',)
_714 = ('T', 'dtype', False, True, None, _713, None,)
_715 = (_714, _703,)
_716 = (_390, _391,)
_717 = ('product', 'T', None, '', False,)
_718 = (_717,)
_719 = ('float32', 'float64', 'int32', 'uint8', 'int16', 'int8', 'int64', 'bfloat16', 'uint16', 'float16', 'uint32', 'uint64',)
_720 = ('T', 'dtype', False, True, None, _719, None,)
_721 = (_720,)
_722 = ('float16', 'bfloat16', 'float32', 'float64', 'int32', 'uint32',)
_723 = ('T', 'dtype', False, True, None, _722, None,)
_724 = (_723,)
_725 = ('input_h', 'T', None, '', False,)
_726 = ('input_c', 'T', None, '', False,)
_727 = ('params', 'T', None, '', False,)
_728 = (_87, _725, _726, _727,)
_729 = ('output_h', 'T', None, '', False,)
_730 = ('output_c', 'T', None, '', False,)
_731 = ('reserve_space', 'T', None, '', False,)
_732 = (_57, _729, _730, _731,)
_733 = ('rnn_relu', 'rnn_tanh', 'lstm', 'gru',)
_734 = ('rnn_mode', 'string', False, False, 'lstm', _733, None,)
_735 = ('linear_input', 'skip_input', 'auto_select',)
_736 = ('input_mode', 'string', False, False, 'linear_input', _735, None,)
_737 = ('unidirectional', 'bidirectional',)
_738 = ('direction', 'string', False, False, 'unidirectional', _737, None,)
_739 = ('dropout', 'float', False, False, 0.0, None, None,)
_740 = ('is_training', 'bool', False, False, True, None, None,)
_741 = (_243, _734, _736, _738, _739, _84, _85, _740,)
_742 = ('output_backprop', 'T', None, '', False,)
_743 = ('output_h_backprop', 'T', None, '', False,)
_744 = ('output_c_backprop', 'T', None, '', False,)
_745 = (_87, _725, _726, _727, _57, _729, _730, _742, _743, _744, _731,)
_746 = ('input_backprop', 'T', None, '', False,)
_747 = ('input_h_backprop', 'T', None, '', False,)
_748 = ('input_c_backprop', 'T', None, '', False,)
_749 = ('params_backprop', 'T', None, '', False,)
_750 = (_746, _747, _748, _749,)
_751 = (_243, _734, _736, _738, _739, _84, _85,)
_752 = ('host_reserved', '', 'int8', '', False,)
_753 = (_87, _725, _726, _727, _57, _729, _730, _742, _743, _744, _731, _752,)
_754 = ('sequence_lengths', '', 'int32', '', False,)
_755 = (_87, _725, _726, _727, _754, _57, _729, _730, _742, _743, _744, _731, _752,)
_756 = ('num_proj', 'int', False, False, 0, None, None,)
_757 = ('time_major', 'bool', False, False, True, None, None,)
_758 = (_243, _734, _736, _738, _739, _84, _85, _756, _757,)
_759 = ('num_layers', '', 'int32', '', False,)
_760 = ('num_units', '', 'int32', '', False,)
_761 = ('input_size', '', 'int32', '', False,)
_762 = ('weights', 'T', None, 'num_params', False,)
_763 = ('biases', 'T', None, 'num_params', False,)
_764 = (_759, _760, _761, _762, _763,)
_765 = (_727,)
_766 = ('num_params', 'int', False, True, None, None, 1,)
_767 = (_243, _766, _734, _736, _738, _739, _84, _85,)
_768 = ('weights', 'T', None, 'num_params_weights', False,)
_769 = ('biases', 'T', None, 'num_params_biases', False,)
_770 = (_759, _760, _761, _768, _769,)
_771 = ('num_params_weights', 'int', False, True, None, None, 1,)
_772 = ('num_params_biases', 'int', False, True, None, None, 1,)
_773 = (_243, _771, _772, _734, _736, _738, _739, _84, _85, _756,)
_774 = (_759, _760, _761,)
_775 = ('params_size', 'S', None, '', False,)
_776 = (_775,)
_777 = ('S', 'dtype', False, True, None, _72, None,)
_778 = (_243, _777, _734, _736, _738, _739, _84, _85, _756,)
_779 = (_759, _760, _761, _727,)
_780 = (_762, _763,)
_781 = (_768, _769,)
_782 = (_57, _729, _730, _731, _752,)
_783 = (_87, _725, _726, _727, _754,)
_784 = (_243, _734, _736, _738, _739, _84, _85, _756, _740, _757,)
_785 = (_3, _592,)
_786 = ('out', 'T', None, '', False,)
_787 = (_786,)
_788 = ('exclusive', 'bool', False, False, False, None, None,)
_789 = ('reverse', 'bool', False, False, False, None, None,)
_790 = (_788, _789, _16, _73,)
_791 = (_788, _789, _243, _73,)
_792 = ('src_format', 'string', False, False, 'NHWC', None, None,)
_793 = ('dst_format', 'string', False, False, 'NCHW', None, None,)
_794 = (_445, _792, _793,)
_795 = ('contents', '', 'string', '', False,)
_796 = ('crop_window', '', 'int32', '', False,)
_797 = (_795, _796,)
_798 = ('image', '', 'uint8', '', False,)
_799 = (_798,)
_800 = ('channels', 'int', False, False, 0, None, None,)
_801 = ('ratio', 'int', False, False, 1, None, None,)
_802 = ('fancy_upscaling', 'bool', False, False, True, None, None,)
_803 = ('try_recover_truncated', 'bool', False, False, False, None, None,)
_804 = ('acceptable_fraction', 'float', False, False, 1.0, None, None,)
_805 = ('dct_method', 'string', False, False, '', None, None,)
_806 = (_800, _801, _802, _803, _804, _805,)
_807 = ('input', '', 'string', '', False,)
_808 = (_807,)
_809 = (_795,)
_810 = (_800,)
_811 = ('records', '', 'string', '', False,)
_812 = ('record_defaults', 'OUT_TYPE', None, '', False,)
_813 = (_811, _812,)
_814 = ('output', 'OUT_TYPE', None, '', False,)
_815 = (_814,)
_816 = ('float32', 'float64', 'int32', 'int64', 'string',)
_817 = ('OUT_TYPE', 'dtype', True, True, None, _816, 1,)
_818 = ('field_delim', 'string', False, False, ',', None, None,)
_819 = ('use_quote_delim', 'bool', False, False, True, None, None,)
_820 = ('na_value', 'string', False, False, '', None, None,)
_821 = ('select_cols', 'int', True, False, (), None, None,)
_822 = (_817, _818, _819, _820, _821,)
_823 = ('bytes', '', 'string', '', False,)
_824 = (_823,)
_825 = ('compression_type', 'string', False, False, '', None, None,)
_826 = (_825,)
_827 = ('image', 'dtype', None, '', False,)
_828 = (_827,)
_829 = ('uint8', 'uint16', 'float32',)
_830 = ('dtype', 'dtype', False, False, 'uint8', _829, None,)
_831 = ('expand_animations', 'bool', False, False, True, None, None,)
_832 = (_800, _830, _831,)
_833 = ('json_examples', '', 'string', '', False,)
_834 = (_833,)
_835 = ('binary_examples', '', 'string', '', False,)
_836 = (_835,)
_837 = ('uint8',)
_838 = ('dtype', 'dtype', False, False, 'uint8', _837, None,)
_839 = (_800, _838,)
_840 = ('input_bytes', '', 'string', '', False,)
_841 = ('fixed_length', '', 'int32', '', False,)
_842 = (_840, _841,)
_843 = ('output', 'out_type', None, '', False,)
_844 = (_843,)
_845 = ('float16', 'float32', 'float64', 'int32', 'uint16', 'uint8', 'int16', 'int8', 'int64', 'bfloat16',)
_846 = ('out_type', 'dtype', False, True, None, _845, None,)
_847 = ('little_endian', 'bool', False, False, True, None, None,)
_848 = (_846, _847,)
_849 = ('uint8', 'uint16',)
_850 = ('dtype', 'dtype', False, False, 'uint8', _849, None,)
_851 = (_800, _850,)
_852 = ('sizes', '', 'int32', '', False,)
_853 = ('values', 'output_types', None, '', False,)
_854 = (_852, _853,)
_855 = ('message_type', 'string', False, True, None, None, None,)
_856 = ('field_names', 'string', True, True, None, None, None,)
_857 = ('output_types', 'dtype', True, True, None, None, 0,)
_858 = ('descriptor_source', 'string', False, False, 'local://', None, None,)
_859 = ('message_format', 'string', False, False, 'binary', None, None,)
_860 = ('sanitize', 'bool', False, False, False, None, None,)
_861 = (_855, _856, _857, _858, _859, _860,)
_862 = ('float16', 'float32', 'float64', 'int32', 'uint16', 'uint8', 'int16', 'int8', 'int64', 'complex64', 'complex128', 'bool', 'bfloat16',)
_863 = ('out_type', 'dtype', False, True, None, _862, None,)
_864 = (_863, _847,)
_865 = ('audio', '', 'float32', '', False,)
_866 = ('sample_rate', '', 'int32', '', False,)
_867 = (_865, _866,)
_868 = ('desired_channels', 'int', False, False, -1, None, None,)
_869 = ('desired_samples', 'int', False, False, -1, None, None,)
_870 = (_868, _869,)
_871 = ('handle', '', 'string', '', False,)
_872 = (_871,)
_873 = ('input', 'Tidx', None, '', False,)
_874 = ('size', 'Tidx', None, '', False,)
_875 = (_873, _874, _401,)
_876 = ('Tidx', 'dtype', False, True, None, _72, None,)
_877 = ('binary_output', 'bool', False, False, False, None, None,)
_878 = (_876, _406, _877,)
_879 = ('weights', 'output_type', None, '', False,)
_880 = (_181, _879,)
_881 = ('output_indices', '', 'int64', '', False,)
_882 = ('output_values', 'output_type', None, '', False,)
_883 = ('output_dense_shape', '', 'int64', '', False,)
_884 = (_881, _882, _883,)
_885 = ('minlength', 'int', False, False, -1, None, -1,)
_886 = ('maxlength', 'int', False, False, -1, None, -1,)
_887 = ('binary_output', 'bool', False, True, None, None, None,)
_888 = ('output_type', 'dtype', False, True, None, _405, None,)
_889 = (_692, _885, _886, _887, _888,)
_890 = ('dense_input', 'T', None, '', False,)
_891 = (_890, _471,)
_892 = ('sparse_output', '', 'variant', '', False,)
_893 = (_892,)
_894 = ('set1', 'T', None, '', False,)
_895 = ('set2', 'T', None, '', False,)
_896 = (_894, _895,)
_897 = ('result_indices', '', 'int64', '', False,)
_898 = ('result_values', 'T', None, '', False,)
_899 = ('result_shape', '', 'int64', '', False,)
_900 = (_897, _898, _899,)
_901 = ('set_operation', 'string', False, True, None, None, None,)
_902 = ('validate_indices', 'bool', False, False, True, None, None,)
_903 = ('int8', 'int16', 'int32', 'int64', 'uint8', 'uint16', 'string',)
_904 = ('T', 'dtype', False, True, None, _903, None,)
_905 = (_901, _902, _904,)
_906 = ('set2_indices', '', 'int64', '', False,)
_907 = ('set2_values', 'T', None, '', False,)
_908 = ('set2_shape', '', 'int64', '', False,)
_909 = (_894, _906, _907, _908,)
_910 = ('NHWC', 'NCHW', 'NCHW_VECT_C',)
_911 = ('data_format', 'string', False, False, 'NHWC', _910, None,)
_912 = (_34, _382, _911,)
_913 = (_261, _612, _614, _615, _259, _624,)
_914 = ('min_range', '', 'float32', '', False,)
_915 = ('max_range', '', 'float32', '', False,)
_916 = (_87, _914, _915,)
_917 = ('qint8', 'quint8', 'qint32', 'qint16', 'quint16',)
_918 = ('T', 'dtype', False, True, None, _917, None,)
_919 = ('MIN_COMBINED', 'MIN_FIRST', 'SCALED',)
_920 = ('mode', 'string', False, False, 'MIN_COMBINED', _919, None,)
_921 = ('narrow_range', 'bool', False, False, False, None, None,)
_922 = ('axis', 'int', False, False, -1, None, None,)
_923 = ('bfloat16', 'float32',)
_924 = ('dtype', 'dtype', False, False, 'float32', _923, None,)
_925 = (_918, _920, _921, _922, _924,)
_926 = ('serialized_sparse', '', 'string', '', False,)
_927 = (_926,)
_928 = ('sparse_values', 'dtype', None, '', False,)
_929 = (_28, _928, _30,)
_930 = ('serialized_sparse', 'Tserialized', None, '', False,)
_931 = (_930,)
_932 = ('string', 'variant',)
_933 = ('Tserialized', 'dtype', False, False, 'string', _932, None,)
_934 = (_237, _933,)
_935 = (_234,)
_936 = ('ignore_lookup_error', 'bool', False, False, True, None, None,)
_937 = (_936,)
_938 = ('var_name', 'string', False, True, None, None, None,)
_939 = (_34, _938,)
_940 = (_457,)
_941 = ('device_names', 'string', True, True, None, None, None,)
_942 = (_941,)
_943 = (_322,)
_944 = ('rates', 'int', True, True, None, None, 4,)
_945 = (_720, _255, _944, _257,)
_946 = ('filter_backprop', 'T', None, '', False,)
_947 = (_946,)
_948 = ('in_backprop', 'T', None, '', False,)
_949 = (_948,)
_950 = ('dataset', '', 'variant', '', False,)
_951 = ('directory', '', 'string', '', False,)
_952 = ('address', '', 'string', '', False,)
_953 = (_950, _951, _952,)
_954 = ('metadata', 'string', False, False, '', None, None,)
_955 = (_954,)
_956 = ('bfloat16', 'float16', 'float32', 'float64', 'uint8', 'int8', 'uint16', 'int16', 'int32', 'uint32', 'uint64', 'int64', 'complex64', 'complex128',)
_957 = ('T', 'dtype', False, True, None, _956, None,)
_958 = (_957,)
_959 = ('float16', 'float32', 'bfloat16', 'float64', 'complex64', 'complex128',)
_960 = ('T', 'dtype', False, True, None, _959, None,)
_961 = (_960,)
_962 = (_46, _534,)
_963 = ('float32', 'float16',)
_964 = ('T', 'dtype', False, False, 'float32', _963, None,)
_965 = (_964,)
_966 = ('colors', '', 'float32', '', False,)
_967 = (_46, _534, _966,)
_968 = (_109,)
_969 = ('partitions', '', 'int32', '', False,)
_970 = (_221, _969,)
_971 = ('outputs', 'T', None, 'num_partitions', False,)
_972 = (_971,)
_973 = ('num_partitions', 'int', False, True, None, None, 1,)
_974 = (_973, _34,)
_975 = ('indices', '', 'int32', 'N', False,)
_976 = ('data', 'T', None, 'N', False,)
_977 = (_975, _976,)
_978 = ('merged', 'T', None, '', False,)
_979 = (_978,)
_980 = (_14, _34,)
_981 = (_511,)
_982 = ('token', 'string', False, True, None, None, None,)
_983 = ('is_async', 'bool', False, False, False, None, None,)
_984 = (_982, _983, _513, _514,)
_985 = ('hypothesis_indices', '', 'int64', '', False,)
_986 = ('hypothesis_values', 'T', None, '', False,)
_987 = ('hypothesis_shape', '', 'int64', '', False,)
_988 = ('truth_indices', '', 'int64', '', False,)
_989 = ('truth_values', 'T', None, '', False,)
_990 = ('truth_shape', '', 'int64', '', False,)
_991 = (_985, _986, _987, _988, _989, _990,)
_992 = ('normalize', 'bool', False, False, True, None, None,)
_993 = (_992, _34,)
_994 = ('e', 'Tout', None, '', False,)
_995 = ('v', 'Tout', None, '', False,)
_996 = (_994, _995,)
_997 = ('Tout', 'dtype', False, True, None, _99, None,)
_998 = (_370, _347, _997,)
_999 = ('equation', 'string', False, True, None, None, None,)
_1000 = (_999, _14, _34,)
_1001 = ('features', 'T', None, '', False,)
_1002 = (_1001,)
_1003 = ('activations', 'T', None, '', False,)
_1004 = (_1003,)
_1005 = (_261,)
_1006 = ('shape', '', 'int32', '', False,)
_1007 = (_1006,)
_1008 = ('init', 'bool', False, False, False, None, None,)
_1009 = (_237, _1008,)
_1010 = ('element_shape', 'shape_type', None, '', False,)
_1011 = ('max_num_elements', '', 'int32', '', False,)
_1012 = (_1010, _1011,)
_1013 = ('handle', '', 'variant', '', False,)
_1014 = (_1013,)
_1015 = ('element_dtype', 'dtype', False, True, None, None, None,)
_1016 = ('shape_type', 'dtype', False, True, None, _72, None,)
_1017 = (_1015, _1016,)
_1018 = ('pad', 'bool', False, False, False, None, None,)
_1019 = (_1018,)
_1020 = ('', 'grayscale', 'rgb',)
_1021 = ('format', 'string', False, False, '', _1020, None,)
_1022 = ('quality', 'int', False, False, 95, None, None,)
_1023 = ('progressive', 'bool', False, False, False, None, None,)
_1024 = ('optimize_size', 'bool', False, False, False, None, None,)
_1025 = ('chroma_downsampling', 'bool', False, False, True, None, None,)
_1026 = ('in', 'cm',)
_1027 = ('density_unit', 'string', False, False, 'in', _1026, None,)
_1028 = ('x_density', 'int', False, False, 300, None, None,)
_1029 = ('y_density', 'int', False, False, 300, None, None,)
_1030 = ('xmp_metadata', 'string', False, False, '', None, None,)
_1031 = (_1021, _1022, _1023, _1024, _1025, _1027, _1028, _1029, _1030,)
_1032 = ('images', '', 'uint8', '', False,)
_1033 = ('quality', '', 'int32', '', False,)
_1034 = (_1032, _1033,)
_1035 = (_694,)
_1036 = ('compression', 'int', False, False, -1, None, None,)
_1037 = ('T', 'dtype', False, False, 'uint8', _849, None,)
_1038 = (_1036, _1037,)
_1039 = ('values', 'Tinput_types', None, '', False,)
_1040 = (_852, _1039,)
_1041 = ('Tinput_types', 'dtype', True, True, None, None, 1,)
_1042 = (_856, _855, _858, _1041,)
_1043 = (_17, _34,)
_1044 = (_221,)
_1045 = ('frame_name', 'string', False, True, None, None, None,)
_1046 = ('is_constant', 'bool', False, False, False, None, None,)
_1047 = ('parallel_iterations', 'int', False, False, 10, None, None,)
_1048 = (_34, _1045, _1046, _1047,)
_1049 = ('incompatible_shape_error', 'bool', False, False, True, None, None,)
_1050 = (_34, _1049,)
_1051 = (_87, _67,)
_1052 = (_71, _16, _73,)
_1053 = ('dim', 'Tdim', None, '', False,)
_1054 = (_87, _1053,)
_1055 = ('Tdim', 'dtype', False, False, 'int32', _72, None,)
_1056 = (_34, _1055,)
_1057 = (_35, _36,)
_1058 = ('num_threads', 'int', False, True, None, None, None,)
_1059 = ('max_intra_op_parallelism', 'int', False, False, 1, None, None,)
_1060 = ('display_name', 'string', False, True, None, None, None,)
_1061 = (_1058, _1059, _1060, _35, _36,)
_1062 = ('offsets', '', 'float32', '', False,)
_1063 = (_245, _400, _1062,)
_1064 = ('glimpse', '', 'float32', '', False,)
_1065 = (_1064,)
_1066 = ('centered', 'bool', False, False, True, None, None,)
_1067 = ('normalized', 'bool', False, False, True, None, None,)
_1068 = ('uniform_noise', 'bool', False, False, True, None, None,)
_1069 = ('noise', 'string', False, False, 'uniform', None, None,)
_1070 = (_1066, _1067, _1068, _1069,)
_1071 = (_46,)
_1072 = ('patches', 'T', None, '', False,)
_1073 = (_1072,)
_1074 = ('ksizes', 'int', True, True, None, None, 4,)
_1075 = ('bfloat16', 'float16', 'float32', 'float64', 'int8', 'int16', 'int32', 'int64', 'uint8', 'uint16', 'uint32', 'uint64', 'complex64', 'complex128', 'bool',)
_1076 = ('T', 'dtype', False, True, None, _1075, None,)
_1077 = (_1074, _255, _944, _1076, _257,)
_1078 = ('image_shape', 'output_type', None, '', False,)
_1079 = (_1078,)
_1080 = ('output_type', 'dtype', False, False, 'int32', _72, None,)
_1081 = (_1080,)
_1082 = ('ksizes', 'int', True, True, None, None, 5,)
_1083 = (_1082, _264, _720, _257,)
_1084 = ('input', 'Tcomplex', None, '', False,)
_1085 = (_1084,)
_1086 = ('output', 'Tcomplex', None, '', False,)
_1087 = (_1086,)
_1088 = ('Tcomplex', 'dtype', False, False, 'complex64', _99, None,)
_1089 = (_1088,)
_1090 = ('fft_length', '', 'int32', '', False,)
_1091 = ('axes', '', 'int32', '', False,)
_1092 = (_1084, _1090, _1091,)
_1093 = ('fact', '', 'string', '', False,)
_1094 = (_1093,)
_1095 = (_237, _17,)
_1096 = (_504,)
_1097 = ('outputs', '', 'float32', '', False,)
_1098 = (_1097,)
_1099 = ('min', 'float', False, False, -6.0, None, None,)
_1100 = ('max', 'float', False, False, 6.0, None, None,)
_1101 = ('num_bits', 'int', False, False, 8, None, None,)
_1102 = (_1099, _1100, _1101, _921,)
_1103 = ('gradients', '', 'float32', '', False,)
_1104 = (_1103, _504,)
_1105 = ('backprops', '', 'float32', '', False,)
_1106 = (_1105,)
_1107 = ('min', '', 'float32', '', False,)
_1108 = ('max', '', 'float32', '', False,)
_1109 = (_504, _1107, _1108,)
_1110 = (_1101, _921,)
_1111 = (_1103, _504, _1107, _1108,)
_1112 = ('backprops_wrt_input', '', 'float32', '', False,)
_1113 = ('backprop_wrt_min', '', 'float32', '', False,)
_1114 = ('backprop_wrt_max', '', 'float32', '', False,)
_1115 = (_1112, _1113, _1114,)
_1116 = ('scheme', '', 'string', '', False,)
_1117 = ('key', '', 'string', '', False,)
_1118 = ('value', '', 'string', '', False,)
_1119 = (_1116, _1117, _1118,)
_1120 = ('dims', 'index_type', None, '', False,)
_1121 = (_1120, _227,)
_1122 = ('index_type', 'dtype', False, False, 'int32', _72, None,)
_1123 = (_34, _1122,)
_1124 = ('method', '', 'string', '', False,)
_1125 = (_221, _1124,)
_1126 = ('fingerprint', '', 'uint8', '', False,)
_1127 = (_1126,)
_1128 = ('range_max', 'int', False, True, None, None, 1,)
_1129 = ('vocab_file', 'string', False, False, '', None, None,)
_1130 = ('distortion', 'float', False, False, 1.0, None, None,)
_1131 = ('num_reserved_ids', 'int', False, False, 0, None, None,)
_1132 = ('num_shards', 'int', False, False, 1, None, 1,)
_1133 = ('shard', 'int', False, False, 0, None, 0,)
_1134 = ('unigrams', 'float', True, False, (), None, None,)
_1135 = (_81, _82, _83, _1128, _1129, _1130, _1131, _1132, _1133, _1134, _84, _85,)
_1136 = ('int8', 'int16', 'int32', 'int64', 'uint8', 'uint16', 'uint32', 'uint64', 'bfloat16', 'float16', 'float32', 'float64',)
_1137 = ('T', 'dtype', False, True, None, _1136, None,)
_1138 = (_1137,)
_1139 = ('start', '', 'int32', '', False,)
_1140 = ('limit', '', 'int32', '', False,)
_1141 = ('delta', '', 'int32', '', False,)
_1142 = (_1139, _1140, _1141, _87,)
_1143 = ('T', 'dtype', True, True, None, None, 0,)
_1144 = ('body', 'function', False, True, None, None, None,)
_1145 = (_1143, _1144,)
_1146 = ('row_pooling_sequence', '', 'int64', '', False,)
_1147 = ('col_pooling_sequence', '', 'int64', '', False,)
_1148 = (_57, _1146, _1147,)
_1149 = ('pooling_ratio', 'float', True, True, None, None, 4,)
_1150 = ('pseudo_random', 'bool', False, False, False, None, None,)
_1151 = ('overlapping', 'bool', False, False, False, None, None,)
_1152 = ('deterministic', 'bool', False, False, False, None, None,)
_1153 = ('float32', 'float64', 'int32', 'int64',)
_1154 = ('T', 'dtype', False, True, None, _1153, None,)
_1155 = (_1149, _1150, _1151, _1152, _84, _85, _1154,)
_1156 = ('scale', 'T', None, '', False,)
_1157 = ('offset', 'T', None, '', False,)
_1158 = ('mean', 'T', None, '', False,)
_1159 = ('variance', 'T', None, '', False,)
_1160 = (_3, _1156, _1157, _1158, _1159,)
_1161 = ('batch_mean', 'T', None, '', False,)
_1162 = ('batch_variance', 'T', None, '', False,)
_1163 = ('reserve_space_1', 'T', None, '', False,)
_1164 = ('reserve_space_2', 'T', None, '', False,)
_1165 = (_5, _1161, _1162, _1163, _1164,)
_1166 = ('float32',)
_1167 = ('T', 'dtype', False, True, None, _1166, None,)
_1168 = ('epsilon', 'float', False, False, 9.999999747378752e-05, None, None,)
_1169 = ('exponential_avg_factor', 'float', False, False, 1.0, None, None,)
_1170 = (_1167, _1168, _1169, _259, _740,)
_1171 = ('scale', 'U', None, '', False,)
_1172 = ('offset', 'U', None, '', False,)
_1173 = ('mean', 'U', None, '', False,)
_1174 = ('variance', 'U', None, '', False,)
_1175 = (_3, _1171, _1172, _1173, _1174,)
_1176 = ('batch_mean', 'U', None, '', False,)
_1177 = ('batch_variance', 'U', None, '', False,)
_1178 = ('reserve_space_1', 'U', None, '', False,)
_1179 = ('reserve_space_2', 'U', None, '', False,)
_1180 = (_5, _1176, _1177, _1178, _1179,)
_1181 = ('U', 'dtype', False, True, None, _1166, None,)
_1182 = (_191, _1181, _1168, _1169, _259, _740,)
_1183 = ('reserve_space_3', 'U', None, '', False,)
_1184 = (_5, _1176, _1177, _1178, _1179, _1183,)
_1185 = ('U', 'dtype', False, True, None, _923, None,)
_1186 = ('NHWC', 'NCHW', 'NDHWC', 'NCDHW',)
_1187 = ('data_format', 'string', False, False, 'NHWC', _1186, None,)
_1188 = (_191, _1185, _1168, _1169, _1187, _740,)
_1189 = ('paddings', '', 'int32', '', False,)
_1190 = (_87, _1189, _608,)
_1191 = ('REFLECT', 'SYMMETRIC',)
_1192 = ('mode', 'string', False, True, None, _1191, None,)
_1193 = (_261, _1192, _612, _257,)
_1194 = (_87, _400, _1189, _608,)
_1195 = ('resize_align_corners', 'bool', False, False, False, None, None,)
_1196 = (_637, _1195, _1192, _612, _257,)
_1197 = ('w_ru', 'T', None, '', False,)
_1198 = ('w_c', 'T', None, '', False,)
_1199 = ('b_ru', 'T', None, '', False,)
_1200 = ('b_c', 'T', None, '', False,)
_1201 = (_3, _419, _1197, _1198, _1199, _1200,)
_1202 = ('r', 'T', None, '', False,)
_1203 = ('c', 'T', None, '', False,)
_1204 = (_1202, _373, _1203, _431,)
_1205 = (_1167,)
_1206 = ('params', 'Tparams', None, '', False,)
_1207 = ('indices', 'Tindices', None, '', False,)
_1208 = (_1206, _1207,)
_1209 = ('output', 'Tparams', None, '', False,)
_1210 = (_1209,)
_1211 = ('Tparams', 'dtype', False, True, None, None, None,)
_1212 = ('Tindices', 'dtype', False, True, None, _72, None,)
_1213 = (_902, _1211, _1212,)
_1214 = ('Tindices', 'dtype', False, True, None, _203, None,)
_1215 = ('bad_indices_policy', 'string', False, False, '', None, None,)
_1216 = (_1211, _1214, _1215,)
_1217 = ('axis', 'Taxis', None, '', False,)
_1218 = (_1206, _1207, _1217,)
_1219 = ('batch_dims', 'int', False, False, 0, None, None,)
_1220 = ('Taxis', 'dtype', False, True, None, _72, None,)
_1221 = (_1219, _1211, _1214, _1220,)
_1222 = ('bbox_deltas', '', 'float32', '', False,)
_1223 = ('image_info', '', 'float32', '', False,)
_1224 = ('anchors', '', 'float32', '', False,)
_1225 = ('nms_threshold', '', 'float32', '', False,)
_1226 = ('pre_nms_topn', '', 'int32', '', False,)
_1227 = ('min_size', '', 'float32', '', False,)
_1228 = (_535, _1222, _1223, _1224, _1225, _1226, _1227,)
_1229 = ('rois', '', 'float32', '', False,)
_1230 = ('roi_probabilities', '', 'float32', '', False,)
_1231 = (_1229, _1230,)
_1232 = ('post_nms_topn', 'int', False, False, 300, None, None,)
_1233 = (_1232,)
_1234 = ('new_vocab_file', '', 'string', '', False,)
_1235 = ('old_vocab_file', '', 'string', '', False,)
_1236 = (_1234, _1235,)
_1237 = ('remapping', '', 'int64', '', False,)
_1238 = ('num_present', '', 'int32', '', False,)
_1239 = (_1237, _1238,)
_1240 = ('new_vocab_offset', 'int', False, True, None, None, 0,)
_1241 = ('num_new_vocab', 'int', False, True, None, None, 0,)
_1242 = ('old_vocab_size', 'int', False, False, -1, None, -1,)
_1243 = (_1240, _1241, _1242,)
_1244 = ('index', '', 'int64', '', False,)
_1245 = (_950, _1244,)
_1246 = ('components', 'output_types', None, '', False,)
_1247 = (_1246,)
_1248 = ('output_types', 'dtype', True, True, None, None, 1,)
_1249 = ('output_shapes', 'shape', True, True, None, None, 1,)
_1250 = (_1248, _1249,)
_1251 = ('program_key', '', 'string', '', False,)
_1252 = (_1251, _646, _647, _648,)
_1253 = ('sorted_row_ids', '', 'int32', '', False,)
_1254 = ('sorted_col_ids', '', 'int32', '', False,)
_1255 = ('id_counts', '', 'int32', '', False,)
_1256 = ('max_ids', '', 'int32', '', False,)
_1257 = ('max_uniques', '', 'int32', '', False,)
_1258 = (_1253, _1254, _673, _668, _1255, _1256, _1257,)
_1259 = ('mini_batch_splits', 'string', False, True, None, None, None,)
_1260 = (_650, _679, _682, _683, _657, _684, _1259,)
_1261 = (_1251, _646, _647, _648, _668, _1255,)
_1262 = ('num_minibatches_per_physical_sparse_core', '', 'int32', '', False,)
_1263 = (_670, _671, _672, _673, _674, _675, _1262,)
_1264 = ('mini_batch_in_csr', 'string', False, True, None, None, None,)
_1265 = (_650, _679, _680, _681, _682, _683, _657, _684, _1264,)
_1266 = ('serialized_options', '', 'string', '', False,)
_1267 = (_1266,)
_1268 = (_235,)
_1269 = ('row_ids_list', '', 'int32', 'N', False,)
_1270 = ('col_ids_list', '', 'int32', 'N', False,)
_1271 = ('gains_list', '', 'float32', 'N', False,)
_1272 = (_1269, _1270, _1271,)
_1273 = ('max_ids_per_sparse_core', '', 'int32', '', False,)
_1274 = ('max_unique_ids_per_sparse_core', '', 'int32', '', False,)
_1275 = (_1273, _1274,)
_1276 = ('sample_count_list', 'int', True, True, None, None, None,)
_1277 = ('col_offset_list', 'int', True, True, None, None, None,)
_1278 = (_1276, _1277, _679, _682, _683, _657, _684, _14,)
_1279 = ('iter_id', '', 'int64', '', False,)
_1280 = (_1279,)
_1281 = ('T', 'dtype', False, False, 'float32', _260, None,)
_1282 = (_1281,)
_1283 = ('table_handle', '', 'string', '', True,)
_1284 = (_1283,)
_1285 = ('use_node_name_sharing', 'bool', False, False, False, None, None,)
_1286 = (_35, _36, _1285, _106, _107,)
_1287 = ('value_range', 'T', None, '', False,)
_1288 = ('nbins', '', 'int32', '', False,)
_1289 = (_181, _1287, _1288,)
_1290 = ('out', 'dtype', None, '', False,)
_1291 = (_1290,)
_1292 = ('dtype', 'dtype', False, False, 'int32', _72, None,)
_1293 = (_406, _1292,)
_1294 = (_1084, _1090,)
_1295 = ('output', 'Treal', None, '', False,)
_1296 = (_1295,)
_1297 = ('Treal', 'dtype', False, False, 'float32', _101, None,)
_1298 = (_1297, _1088,)
_1299 = (_223,)
_1300 = ('cond', 'Tcond', None, '', False,)
_1301 = (_1300, _511,)
_1302 = ('Tcond', 'dtype', False, True, None, None, None,)
_1303 = ('then_branch', 'function', False, True, None, None, None,)
_1304 = ('else_branch', 'function', False, True, None, None, None,)
_1305 = (_1302, _513, _514, _1303, _1304, _516,)
_1306 = (_390, _3,)
_1307 = ('images', 'dtype', None, '', False,)
_1308 = ('transforms', '', 'float32', '', False,)
_1309 = ('output_shape', '', 'int32', '', False,)
_1310 = (_1307, _1308, _1309,)
_1311 = ('transformed_images', 'dtype', None, '', False,)
_1312 = (_1311,)
_1313 = ('uint8', 'int32', 'int64', 'float16', 'bfloat16', 'float32', 'float64',)
_1314 = ('dtype', 'dtype', False, True, None, _1313, None,)
_1315 = ('interpolation', 'string', False, True, None, None, None,)
_1316 = ('fill_mode', 'string', False, False, 'CONSTANT', None, None,)
_1317 = (_1314, _1315, _1316,)
_1318 = ('fill_value', '', 'float32', '', False,)
_1319 = (_1307, _1308, _1309, _1318,)
_1320 = ('tensor', 'dtype', None, '', False,)
_1321 = (_1320,)
_1322 = ('memory_region_name', 'string', False, True, None, None, None,)
_1323 = (_237, _17, _1322,)
_1324 = ('writer', '', 'resource', '', False,)
_1325 = ('event', '', 'string', '', False,)
_1326 = (_1324, _1325,)
_1327 = ('predictions', '', 'float32', '', False,)
_1328 = ('targets', 'T', None, '', False,)
_1329 = (_1327, _1328,)
_1330 = ('precision', '', 'bool', '', False,)
_1331 = (_1330,)
_1332 = ('k', 'int', False, True, None, None, None,)
_1333 = (_1332, _445,)
_1334 = ('k', 'T', None, '', False,)
_1335 = (_1327, _1328, _1334,)
_1336 = ('keys', 'Tkey', None, '', False,)
_1337 = ('values', 'Tval', None, '', False,)
_1338 = (_1283, _1336, _1337,)
_1339 = ('Tkey', 'dtype', False, True, None, None, None,)
_1340 = ('Tval', 'dtype', False, True, None, None, None,)
_1341 = (_1339, _1340,)
_1342 = ('filename', '', 'string', '', False,)
_1343 = (_1283, _1342,)
_1344 = ('key_index', 'int', False, True, None, None, -2,)
_1345 = ('value_index', 'int', False, True, None, None, -2,)
_1346 = ('vocab_size', 'int', False, False, -1, None, -1,)
_1347 = ('delimiter', 'string', False, False, '\t', None, None,)
_1348 = ('offset', 'int', False, False, 0, None, None,)
_1349 = (_1344, _1345, _1346, _1347, _1348,)
_1350 = (_104, _1342,)
_1351 = (_104, _1336, _1337,)
_1352 = ('i', '', 'int32', '', False,)
_1353 = (_3, _1352, _360,)
_1354 = ('bfloat16', 'float16', 'float32', 'float64', 'int8', 'int16', 'int32', 'int64', 'complex64', 'complex128',)
_1355 = ('T', 'dtype', False, True, None, _1354, None,)
_1356 = (_1355,)
_1357 = ('y', '', 'bool', '', False,)
_1358 = (_1357,)
_1359 = ('ref', 'dtype', None, '', True,)
_1360 = (_1359,)
_1361 = ('is_initialized', '', 'bool', '', False,)
_1362 = (_1361,)
_1363 = ('output', 'output_dtype', None, '', False,)
_1364 = ('segments', '', 'int32', '', False,)
_1365 = (_1363, _1364,)
_1366 = ('output_dtype', 'dtype', False, False, 'float32', _260, None,)
_1367 = (_720, _1366,)
_1368 = ('distances', '', 'float32', '', False,)
_1369 = (_1368, _120,)
_1370 = (_1244,)
_1371 = ('points', '', 'float32', '', False,)
_1372 = ('num_to_sample', '', 'int64', '', False,)
_1373 = ('num_retries_per_sample', '', 'int64', '', False,)
_1374 = (_1371, _1372, _120, _1373,)
_1375 = ('samples', '', 'float32', '', False,)
_1376 = (_1375,)
_1377 = (_358,)
_1378 = ('depth_radius', 'int', False, False, 5, None, None,)
_1379 = ('bias', 'float', False, False, 1.0, None, None,)
_1380 = ('alpha', 'float', False, False, 1.0, None, None,)
_1381 = ('beta', 'float', False, False, 0.5, None, None,)
_1382 = ('T', 'dtype', False, False, 'float32', _190, None,)
_1383 = (_1378, _1379, _1380, _1381, _1382,)
_1384 = (_3, _418, _419, _420, _421, _422, _423, _391,)
_1385 = ('alpha', 'float', False, False, 0.20000000298023224, None, None,)
_1386 = (_1385, _1281,)
_1387 = (_81, _82, _83, _1128, _84, _85,)
_1388 = ('start', 'T', None, '', False,)
_1389 = ('stop', 'T', None, '', False,)
_1390 = ('num', 'Tidx', None, '', False,)
_1391 = (_1388, _1389, _1390,)
_1392 = (_243, _73,)
_1393 = ('idx', 'out_idx', None, '', False,)
_1394 = (_786, _1393,)
_1395 = ('out_idx', 'dtype', False, False, 'int32', _72, None,)
_1396 = (_34, _1395,)
_1397 = ('ckpt_path', '', 'string', '', False,)
_1398 = ('old_tensor_name', '', 'string', '', False,)
_1399 = ('row_remapping', '', 'int64', '', False,)
_1400 = ('col_remapping', '', 'int64', '', False,)
_1401 = ('initializing_values', '', 'float32', '', False,)
_1402 = (_1397, _1398, _1399, _1400, _1401,)
_1403 = ('output_matrix', '', 'float32', '', False,)
_1404 = (_1403,)
_1405 = ('num_rows', 'int', False, True, None, None, 0,)
_1406 = ('num_cols', 'int', False, True, None, None, 1,)
_1407 = ('max_rows_in_memory', 'int', False, False, -1, None, None,)
_1408 = (_1405, _1406, _1407,)
_1409 = ('sign', 'T', None, '', False,)
_1410 = ('log_abs_determinant', 'T', None, '', False,)
_1411 = (_1409, _1410,)
_1412 = ('float16', 'float32', 'float64', 'complex64', 'complex128',)
_1413 = ('T', 'dtype', False, True, None, _1412, None,)
_1414 = (_1413,)
_1415 = ('logits', 'T', None, '', False,)
_1416 = (_1415,)
_1417 = ('logsoftmax', 'T', None, '', False,)
_1418 = (_1417,)
_1419 = ('x', '', 'bool', '', False,)
_1420 = (_1419, _1357,)
_1421 = (_1419,)
_1422 = ('keys', 'Tkeys', None, '', False,)
_1423 = ('values', 'Tvalues', None, '', False,)
_1424 = (_1422, _1423,)
_1425 = ('Tkeys', 'dtype', False, True, None, None, None,)
_1426 = ('Tvalues', 'dtype', False, True, None, None, None,)
_1427 = (_1425, _1426,)
_1428 = ('keys', 'Tin', None, '', False,)
_1429 = ('default_value', 'Tout', None, '', False,)
_1430 = (_1283, _1428, _1429,)
_1431 = ('values', 'Tout', None, '', False,)
_1432 = (_1431,)
_1433 = ('Tin', 'dtype', False, True, None, None, None,)
_1434 = ('Tout', 'dtype', False, True, None, None, None,)
_1435 = (_1433, _1434,)
_1436 = (_104, _1428, _1429,)
_1437 = (_1283, _1428, _1431,)
_1438 = (_104, _1428, _1431,)
_1439 = (_104, _1428,)
_1440 = (_1433,)
_1441 = ('size', '', 'int64', '', False,)
_1442 = (_1441,)
_1443 = (_66,)
_1444 = ('sorted_inputs', 'T', None, '', False,)
_1445 = (_1444, _181,)
_1446 = ('out_type', 'dtype', False, False, 'int32', _72, None,)
_1447 = (_34, _1446,)
_1448 = ('lu', 'T', None, '', False,)
_1449 = ('p', 'output_idx_type', None, '', False,)
_1450 = (_1448, _1449,)
_1451 = ('output_idx_type', 'dtype', False, False, 'int32', _72, None,)
_1452 = (_274, _1451,)
_1453 = ('capacity', 'int', False, False, 0, None, 0,)
_1454 = ('memory_limit', 'int', False, False, 0, None, 0,)
_1455 = ('dtypes', 'dtype', True, True, None, None, None,)
_1456 = (_1453, _1454, _1455, _35, _36,)
_1457 = ('arguments', 'Targuments', None, '', False,)
_1458 = ('captured_inputs', 'Tcaptured', None, '', False,)
_1459 = (_1457, _1458,)
_1460 = ('output', 'output_types', None, '', False,)
_1461 = (_1460,)
_1462 = ('Targuments', 'dtype', True, True, None, None, 1,)
_1463 = ('Tcaptured', 'dtype', True, False, (), None, 0,)
_1464 = (_1462, _1463, _1248, _1249, _302, _1059,)
_1465 = (_400,)
_1466 = ('key', '', 'int64', '', False,)
_1467 = (_1466, _182,)
_1468 = ('values', 'dtypes', None, '', False,)
_1469 = (_1468,)
_1470 = ('dtypes', 'dtype', True, True, None, None, 1,)
_1471 = (_1453, _1454, _1470, _35, _36,)
_1472 = (_182,)
_1473 = (_1466, _1468,)
_1474 = ('transpose_a', 'bool', False, False, False, None, None,)
_1475 = ('transpose_b', 'bool', False, False, False, None, None,)
_1476 = ('bfloat16', 'float16', 'float32', 'float64', 'int32', 'int64', 'uint8', 'uint16', 'uint32', 'uint64', 'complex64', 'complex128',)
_1477 = ('T', 'dtype', False, True, None, _1476, None,)
_1478 = ('grad_a', 'bool', False, False, False, None, None,)
_1479 = ('grad_b', 'bool', False, False, False, None, None,)
_1480 = (_1474, _1475, _1477, _1478, _1479,)
_1481 = ('pattern', '', 'string', '', False,)
_1482 = (_1481,)
_1483 = ('filenames', '', 'string', '', False,)
_1484 = (_1483,)
_1485 = ('num_lower', 'Tindex', None, '', False,)
_1486 = ('num_upper', 'Tindex', None, '', False,)
_1487 = (_87, _1485, _1486,)
_1488 = ('Tindex', 'dtype', False, False, 'int64', _72, None,)
_1489 = (_34, _1488,)
_1490 = ('k', '', 'int32', '', False,)
_1491 = ('padding_value', 'T', None, '', False,)
_1492 = (_87, _1490, _1491,)
_1493 = ('LEFT_RIGHT', 'RIGHT_LEFT', 'LEFT_LEFT', 'RIGHT_RIGHT',)
_1494 = ('align', 'string', False, False, 'RIGHT_LEFT', _1493, None,)
_1495 = (_34, _1494,)
_1496 = ('num_rows', '', 'int32', '', False,)
_1497 = ('num_cols', '', 'int32', '', False,)
_1498 = (_349, _1490, _1496, _1497, _1491,)
_1499 = (_272, _274,)
_1500 = ('T', 'dtype', False, True, None, _99, None,)
_1501 = (_1500,)
_1502 = (_87, _349, _1490,)
_1503 = (_274, _355,)
_1504 = ('bfloat16', 'float64', 'float32', 'float16', 'complex64', 'complex128',)
_1505 = ('T', 'dtype', False, True, None, _1504, None,)
_1506 = (_271, _272, _1505,)
_1507 = ('float32', 'float64', 'int32', 'uint8', 'int16', 'int8', 'int64', 'bfloat16', 'uint16', 'float16', 'uint32', 'uint64', 'qint8', 'quint8', 'qint32', 'qint16', 'quint16',)
_1508 = ('T', 'dtype', False, True, None, _1507, None,)
_1509 = (_71, _1508, _73,)
_1510 = ('float16', 'bfloat16', 'float32', 'float64', 'int32', 'int64', 'uint8', 'int16', 'int8', 'uint16', 'qint8',)
_1511 = ('T', 'dtype', False, False, 'float32', _1510, None,)
_1512 = (_1511, _254, _255, _614, _615, _911,)
_1513 = (_263, _264, _257, _266, _191,)
_1514 = ('argmax', 'Targmax', None, '', False,)
_1515 = (_87, _133, _1514,)
_1516 = ('include_batch_in_index', 'bool', False, False, False, None, None,)
_1517 = ('Targmax', 'dtype', False, True, None, _72, None,)
_1518 = (_254, _255, _257, _1516, _1517, _720,)
_1519 = ('ksize', '', 'int32', '', False,)
_1520 = ('strides', '', 'int32', '', False,)
_1521 = (_87, _1519, _1520,)
_1522 = (_1511, _257, _911,)
_1523 = (_57, _1514,)
_1524 = ('Targmax', 'dtype', False, False, 'int64', _72, None,)
_1525 = (_254, _255, _1524, _257, _1516, _720,)
_1526 = ('bfloat16', 'float16', 'float32', 'float64', 'int8', 'uint8', 'int16', 'uint16', 'int32', 'uint32', 'int64', 'uint64',)
_1527 = ('T', 'dtype', False, True, None, _1526, None,)
_1528 = (_1527,)
_1529 = ('value_index', '', 'int32', '', False,)
_1530 = (_57, _1529,)
_1531 = (_34, _14,)
_1532 = ('checkpoint_prefixes', '', 'string', '', False,)
_1533 = ('destination_prefix', '', 'string', '', False,)
_1534 = (_1532, _1533,)
_1535 = ('delete_old_dirs', 'bool', False, False, True, None, None,)
_1536 = ('allow_missing_files', 'bool', False, False, False, None, None,)
_1537 = (_1535, _1536,)
_1538 = (_247, _866,)
_1539 = ('upper_frequency_limit', 'float', False, False, 4000.0, None, None,)
_1540 = ('lower_frequency_limit', 'float', False, False, 20.0, None, None,)
_1541 = ('filterbank_channel_count', 'int', False, False, 40, None, None,)
_1542 = ('dct_coefficient_count', 'int', False, False, 13, None, None,)
_1543 = (_1539, _1540, _1541, _1542,)
_1544 = ('paddings', 'Tpaddings', None, '', False,)
_1545 = (_87, _1544,)
_1546 = ('Tpaddings', 'dtype', False, False, 'int32', _72, None,)
_1547 = (_34, _1546, _1192,)
_1548 = ('int32', 'int64', 'float16', 'float16', 'bfloat16', 'float32', 'float64',)
_1549 = ('T', 'dtype', False, True, None, _1548, None,)
_1550 = (_1549,)
_1551 = ('num_samples', '', 'int32', '', False,)
_1552 = (_1415, _1551,)
_1553 = (_1363,)
_1554 = ('output_dtype', 'dtype', False, False, 'int64', _72, None,)
_1555 = (_84, _85, _720, _1554,)
_1556 = (_112,)
_1557 = (_35, _36, _1285, _106, _107, _115, _116, _117,)
_1558 = (_35, _36, _1285, _106, _107, _115,)
_1559 = ('mutex', '', 'resource', '', False,)
_1560 = (_1559,)
_1561 = ('centers', '', 'float32', '', False,)
_1562 = ('k', '', 'int64', '', False,)
_1563 = (_1371, _1561, _1562,)
_1564 = ('nearest_center_indices', '', 'int64', '', False,)
_1565 = ('nearest_center_distances', '', 'float32', '', False,)
_1566 = (_1564, _1565,)
_1567 = ('x1', 'T', None, '', False,)
_1568 = ('x2', 'T', None, '', False,)
_1569 = (_1567, _1568,)
_1570 = ('T', 'dtype', False, False, 'float32', _290, None,)
_1571 = (_1570,)
_1572 = ('shape', 'shape_dtype', None, '', False,)
_1573 = (_1572,)
_1574 = ('dtype', 'dtype', False, False, 'int64', None, None,)
_1575 = ('shape_dtype', 'dtype', False, False, 'int64', None, None,)
_1576 = (_1574, _1575,)
_1577 = ('max_output_size', '', 'int32', '', False,)
_1578 = (_534, _535, _1577,)
_1579 = ('selected_indices', '', 'int32', '', False,)
_1580 = (_1579,)
_1581 = ('iou_threshold', 'float', False, False, 0.5, None, None,)
_1582 = (_1581,)
_1583 = ('boxes', 'T', None, '', False,)
_1584 = ('scores', 'T', None, '', False,)
_1585 = ('iou_threshold', 'T_threshold', None, '', False,)
_1586 = (_1583, _1584, _1577, _1585,)
_1587 = ('T_threshold', 'dtype', False, False, 'float32', _59, None,)
_1588 = (_60, _1587,)
_1589 = ('score_threshold', 'T_threshold', None, '', False,)
_1590 = (_1583, _1584, _1577, _1585, _1589,)
_1591 = ('valid_outputs', '', 'int32', '', False,)
_1592 = (_1579, _1591,)
_1593 = ('pad_to_max_output_size', 'bool', False, False, False, None, None,)
_1594 = (_60, _1587, _1593,)
_1595 = ('iou_threshold', 'T', None, '', False,)
_1596 = ('score_threshold', 'T', None, '', False,)
_1597 = ('soft_nms_sigma', 'T', None, '', False,)
_1598 = (_1583, _1584, _1577, _1595, _1596, _1597,)
_1599 = ('selected_scores', 'T', None, '', False,)
_1600 = (_1579, _1599, _1591,)
_1601 = (_60, _1593,)
_1602 = ('overlaps', '', 'float32', '', False,)
_1603 = ('overlap_threshold', '', 'float32', '', False,)
_1604 = (_1602, _535, _1577, _1603, _539,)
_1605 = ('n', '', 'int32', '', False,)
_1606 = (_87, _1605,)
_1607 = (_181,)
_1608 = (_789, _720,)
_1609 = ('indices', 'TI', None, '', False,)
_1610 = ('depth', '', 'int32', '', False,)
_1611 = ('on_value', 'T', None, '', False,)
_1612 = ('off_value', 'T', None, '', False,)
_1613 = (_1609, _1610, _1611, _1612,)
_1614 = ('uint8', 'int8', 'int32', 'int64',)
_1615 = ('TI', 'dtype', False, False, 'int64', _1614, None,)
_1616 = (_922, _34, _1615,)
_1617 = ('bfloat16', 'float16', 'float32', 'float64', 'int8', 'uint8', 'int16', 'uint16', 'int32', 'uint32', 'int64', 'uint64', 'complex64', 'complex128', 'bool',)
_1618 = ('T', 'dtype', False, True, None, _1617, None,)
_1619 = (_1618,)
_1620 = ('components', 'Toutput_types', None, '', False,)
_1621 = (_1620,)
_1622 = ('optional', '', 'variant', '', False,)
_1623 = (_1622,)
_1624 = ('Toutput_types', 'dtype', True, True, None, None, 1,)
_1625 = (_1624,)
_1626 = ('has_value', '', 'bool', '', False,)
_1627 = (_1626,)
_1628 = (_582,)
_1629 = ('axis', 'int', False, False, 0, None, None,)
_1630 = (_14, _34, _1629,)
_1631 = (_34, _1546,)
_1632 = ('constant_values', 'T', None, '', False,)
_1633 = (_87, _1544, _1632,)
_1634 = (_14, _34, _17,)
_1635 = ('shape', 'T', None, '', False,)
_1636 = ('means', 'dtype', None, '', False,)
_1637 = ('stdevs', 'dtype', None, '', False,)
_1638 = ('minvals', 'dtype', None, '', False,)
_1639 = ('maxvals', 'dtype', None, '', False,)
_1640 = (_1635, _1636, _1637, _1638, _1639,)
_1641 = ('dtype', 'dtype', False, True, None, _260, None,)
_1642 = (_84, _85, _1641, _692,)
_1643 = ('serialized', '', 'string', '', False,)
_1644 = ('names', '', 'string', '', False,)
_1645 = ('sparse_keys', '', 'string', 'Nsparse', False,)
_1646 = ('dense_keys', '', 'string', 'Ndense', False,)
_1647 = ('dense_defaults', 'Tdense', None, '', False,)
_1648 = (_1643, _1644, _1645, _1646, _1647,)
_1649 = ('sparse_indices', '', 'int64', 'Nsparse', False,)
_1650 = ('sparse_values', 'sparse_types', None, '', False,)
_1651 = ('sparse_shapes', '', 'int64', 'Nsparse', False,)
_1652 = ('dense_values', 'Tdense', None, '', False,)
_1653 = (_1649, _1650, _1651, _1652,)
_1654 = ('Nsparse', 'int', False, True, None, None, 0,)
_1655 = ('Ndense', 'int', False, True, None, None, 0,)
_1656 = ('float32', 'int64', 'string',)
_1657 = ('sparse_types', 'dtype', True, True, None, _1656, 0,)
_1658 = ('Tdense', 'dtype', True, True, None, _1656, 0,)
_1659 = ('dense_shapes', 'shape', True, True, None, None, 0,)
_1660 = (_1654, _1655, _1657, _1658, _1659,)
_1661 = ('sparse_keys', '', 'string', '', False,)
_1662 = ('dense_keys', '', 'string', '', False,)
_1663 = ('ragged_keys', '', 'string', '', False,)
_1664 = (_1643, _1644, _1661, _1662, _1663, _1647,)
_1665 = ('sparse_indices', '', 'int64', 'num_sparse', False,)
_1666 = ('sparse_shapes', '', 'int64', 'num_sparse', False,)
_1667 = ('ragged_values', 'ragged_value_types', None, '', False,)
_1668 = ('ragged_row_splits', 'ragged_split_types', None, '', False,)
_1669 = (_1665, _1650, _1666, _1652, _1667, _1668,)
_1670 = ('num_sparse', 'int', False, True, None, None, 0,)
_1671 = ('ragged_value_types', 'dtype', True, True, None, _1656, 0,)
_1672 = ('ragged_split_types', 'dtype', True, True, None, _72, 0,)
_1673 = (_1658, _1670, _1657, _1671, _1672, _1659,)
_1674 = ('debug_name', '', 'string', '', False,)
_1675 = ('context_dense_defaults', 'Tcontext_dense', None, '', False,)
_1676 = (_1643, _1674, _1675,)
_1677 = ('context_sparse_indices', '', 'int64', 'Ncontext_sparse', False,)
_1678 = ('context_sparse_values', 'context_sparse_types', None, '', False,)
_1679 = ('context_sparse_shapes', '', 'int64', 'Ncontext_sparse', False,)
_1680 = ('context_dense_values', 'Tcontext_dense', None, '', False,)
_1681 = ('feature_list_sparse_indices', '', 'int64', 'Nfeature_list_sparse', False,)
_1682 = ('feature_list_sparse_values', 'feature_list_sparse_types', None, '', False,)
_1683 = ('feature_list_sparse_shapes', '', 'int64', 'Nfeature_list_sparse', False,)
_1684 = ('feature_list_dense_values', 'feature_list_dense_types', None, '', False,)
_1685 = ('feature_list_dense_lengths', '', 'int64', 'Nfeature_list_dense', False,)
_1686 = (_1677, _1678, _1679, _1680, _1681, _1682, _1683, _1684, _1685,)
_1687 = ('feature_list_dense_missing_assumed_empty', 'string', True, True, None, None, 0,)
_1688 = ('context_sparse_keys', 'string', True, True, None, None, 0,)
_1689 = ('context_dense_keys', 'string', True, True, None, None, 0,)
_1690 = ('feature_list_sparse_keys', 'string', True, True, None, None, 0,)
_1691 = ('feature_list_dense_keys', 'string', True, True, None, None, 0,)
_1692 = ('Ncontext_sparse', 'int', False, False, 0, None, 0,)
_1693 = ('Ncontext_dense', 'int', False, False, 0, None, 0,)
_1694 = ('Nfeature_list_sparse', 'int', False, False, 0, None, 0,)
_1695 = ('Nfeature_list_dense', 'int', False, False, 0, None, 0,)
_1696 = ('context_sparse_types', 'dtype', True, False, (), _1656, 0,)
_1697 = ('Tcontext_dense', 'dtype', True, False, (), _1656, 0,)
_1698 = ('feature_list_dense_types', 'dtype', True, False, (), _1656, 0,)
_1699 = ('context_dense_shapes', 'shape', True, False, (), None, 0,)
_1700 = ('feature_list_sparse_types', 'dtype', True, False, (), _1656, 0,)
_1701 = ('feature_list_dense_shapes', 'shape', True, False, (), None, 0,)
_1702 = (_1687, _1688, _1689, _1690, _1691, _1692, _1693, _1694, _1695, _1696, _1697, _1698, _1699, _1700, _1701,)
_1703 = ('context_sparse_keys', '', 'string', '', False,)
_1704 = ('context_dense_keys', '', 'string', '', False,)
_1705 = ('context_ragged_keys', '', 'string', '', False,)
_1706 = ('feature_list_sparse_keys', '', 'string', '', False,)
_1707 = ('feature_list_dense_keys', '', 'string', '', False,)
_1708 = ('feature_list_ragged_keys', '', 'string', '', False,)
_1709 = ('feature_list_dense_missing_assumed_empty', '', 'bool', '', False,)
_1710 = (_1643, _1674, _1703, _1704, _1705, _1706, _1707, _1708, _1709, _1675,)
_1711 = ('context_ragged_values', 'context_ragged_value_types', None, '', False,)
_1712 = ('context_ragged_row_splits', 'context_ragged_split_types', None, '', False,)
_1713 = ('feature_list_ragged_values', 'feature_list_ragged_value_types', None, '', False,)
_1714 = ('feature_list_ragged_outer_splits', 'feature_list_ragged_split_types', None, '', False,)
_1715 = ('feature_list_ragged_inner_splits', 'feature_list_ragged_split_types', None, '', False,)
_1716 = (_1677, _1678, _1679, _1680, _1711, _1712, _1681, _1682, _1683, _1684, _1685, _1713, _1714, _1715,)
_1717 = ('context_ragged_value_types', 'dtype', True, False, (), _1656, 0,)
_1718 = ('context_ragged_split_types', 'dtype', True, False, (), _72, 0,)
_1719 = ('feature_list_ragged_value_types', 'dtype', True, False, (), _1656, 0,)
_1720 = ('feature_list_ragged_split_types', 'dtype', True, False, (), _72, 0,)
_1721 = (_1692, _1697, _1696, _1717, _1718, _1699, _1694, _1695, _1698, _1700, _1719, _1720, _1701,)
_1722 = (_1643, _1647,)
_1723 = (_1665, _1650, _1666, _1652,)
_1724 = ('sparse_keys', 'string', True, True, None, None, 0,)
_1725 = ('dense_keys', 'string', True, True, None, None, 0,)
_1726 = (_1670, _1724, _1725, _1657, _1658, _1659,)
_1727 = ('feature_list_dense_missing_assumed_empty', '', 'string', '', False,)
_1728 = ('context_sparse_keys', '', 'string', 'Ncontext_sparse', False,)
_1729 = ('context_dense_keys', '', 'string', 'Ncontext_dense', False,)
_1730 = ('feature_list_sparse_keys', '', 'string', 'Nfeature_list_sparse', False,)
_1731 = ('feature_list_dense_keys', '', 'string', 'Nfeature_list_dense', False,)
_1732 = (_1643, _1727, _1728, _1729, _1730, _1731, _1675, _1674,)
_1733 = (_1677, _1678, _1679, _1680, _1681, _1682, _1683, _1684,)
_1734 = (_1692, _1693, _1694, _1695, _1696, _1697, _1698, _1699, _1700, _1701,)
_1735 = (_1643,)
_1736 = ('out_type', 'dtype', False, True, None, None, None,)
_1737 = (_1736,)
_1738 = ('args', 'Tin', None, '', False,)
_1739 = (_1738,)
_1740 = ('config', 'string', False, False, '', None, None,)
_1741 = ('config_proto', 'string', False, False, '', None, None,)
_1742 = ('executor_type', 'string', False, False, '', None, None,)
_1743 = (_513, _514, _302, _1740, _1741, _1742,)
_1744 = ('shape', 'shape', False, False, None, None, None,)
_1745 = (_237, _1744,)
_1746 = ('input', 'dtype', None, '', False,)
_1747 = (_1746,)
_1748 = ('y', '', 'uint8', '', False,)
_1749 = (_1748,)
_1750 = ('bfloat16', 'float32', 'float16', 'float64', 'int8', 'int16', 'int32', 'int64', 'complex64', 'complex128',)
_1751 = ('T', 'dtype', False, True, None, _1750, None,)
_1752 = (_1751,)
_1753 = ('output', '', 'variant', '', False,)
_1754 = (_1753,)
_1755 = ('shape', 'shape', False, False, (), None, None,)
_1756 = ('layout', 'int', True, False, (), None, None,)
_1757 = (_237, _1755, _1756,)
_1758 = ('inputs', 'dtypes', None, '', False,)
_1759 = (_1758,)
_1760 = ('shapes', 'shape', True, True, None, None, None,)
_1761 = ('layouts', 'int', True, False, (), None, None,)
_1762 = (_1470, _1760, _1761,)
_1763 = ('message', 'string', False, False, '', None, None,)
_1764 = (_34, _1763,)
_1765 = ('data', 'U', None, '', False,)
_1766 = (_87, _1765,)
_1767 = ('U', 'dtype', True, True, None, None, 0,)
_1768 = ('first_n', 'int', False, False, -1, None, None,)
_1769 = (_34, _1767, _1763, _1768, _224,)
_1770 = ('output_stream', 'string', False, False, 'stderr', None, None,)
_1771 = ('end', 'string', False, False, '\n', None, None,)
_1772 = (_1770, _1771,)
_1773 = (_982, _513, _514,)
_1774 = ('q', 'T', None, '', False,)
_1775 = (_1774, _1202,)
_1776 = (_376, _274,)
_1777 = ('signed_input', 'bool', False, False, True, None, None,)
_1778 = ('range_given', 'bool', False, False, False, None, None,)
_1779 = ('input_min', 'float', False, False, 0.0, None, None,)
_1780 = ('input_max', 'float', False, False, 0.0, None, None,)
_1781 = (_1777, _1101, _1778, _1779, _1780, _243,)
_1782 = ('input_min', 'T', None, '', False,)
_1783 = ('input_max', 'T', None, '', False,)
_1784 = (_87, _1782, _1783,)
_1785 = ('HALF_TO_EVEN', 'HALF_UP',)
_1786 = ('round_mode', 'string', False, False, 'HALF_TO_EVEN', _1785, None,)
_1787 = (_1777, _1101, _1778, _243, _1786, _921, _922,)
_1788 = ('num_bits', '', 'int32', '', False,)
_1789 = (_87, _1782, _1783, _1788,)
_1790 = ('range_given', 'bool', False, False, True, None, None,)
_1791 = (_1777, _1790, _243, _921, _922,)
_1792 = ('input', 'Tinput', None, '', False,)
_1793 = ('input_min', '', 'float32', '', False,)
_1794 = ('input_max', '', 'float32', '', False,)
_1795 = (_1792, _1793, _1794,)
_1796 = ('output_min', '', 'float32', '', False,)
_1797 = ('output_max', '', 'float32', '', False,)
_1798 = (_843, _1796, _1797,)
_1799 = ('Tinput', 'dtype', False, True, None, _917, None,)
_1800 = ('out_type', 'dtype', False, True, None, _917, None,)
_1801 = (_1799, _1800,)
_1802 = (_245, _914, _915,)
_1803 = (_57, _1796, _1797,)
_1804 = ('HALF_AWAY_FROM_ZERO', 'HALF_TO_EVEN',)
_1805 = ('round_mode', 'string', False, False, 'HALF_AWAY_FROM_ZERO', _1804, None,)
_1806 = ('ensure_minimum_range', 'float', False, False, 0.009999999776482582, None, None,)
_1807 = (_918, _920, _1805, _921, _922, _1806,)
_1808 = ('x', 'T1', None, '', False,)
_1809 = ('y', 'T2', None, '', False,)
_1810 = ('min_x', '', 'float32', '', False,)
_1811 = ('max_x', '', 'float32', '', False,)
_1812 = ('min_y', '', 'float32', '', False,)
_1813 = ('max_y', '', 'float32', '', False,)
_1814 = (_1808, _1809, _1810, _1811, _1812, _1813,)
_1815 = ('z', 'Toutput', None, '', False,)
_1816 = ('min_z', '', 'float32', '', False,)
_1817 = ('max_z', '', 'float32', '', False,)
_1818 = (_1815, _1816, _1817,)
_1819 = ('T1', 'dtype', False, True, None, _917, None,)
_1820 = ('T2', 'dtype', False, True, None, _917, None,)
_1821 = ('Toutput', 'dtype', False, False, 'qint32', _917, None,)
_1822 = (_1819, _1820, _1821,)
_1823 = ('min_input', '', 'float32', '', False,)
_1824 = ('max_input', '', 'float32', '', False,)
_1825 = (_87, _1823, _1824,)
_1826 = ('min_output', '', 'float32', '', False,)
_1827 = ('max_output', '', 'float32', '', False,)
_1828 = (_57, _1826, _1827,)
_1829 = ('ksize', 'int', True, True, None, None, None,)
_1830 = (_918, _1829, _612, _257,)
_1831 = ('t', 'Tinput', None, '', False,)
_1832 = ('t_min', '', 'float32', '', False,)
_1833 = ('t_max', '', 'float32', '', False,)
_1834 = ('m', 'Tinput', None, '', False,)
_1835 = ('m_min', '', 'float32', '', False,)
_1836 = ('m_max', '', 'float32', '', False,)
_1837 = ('v', 'Tinput', None, '', False,)
_1838 = ('v_min', '', 'float32', '', False,)
_1839 = ('v_max', '', 'float32', '', False,)
_1840 = ('beta', 'Tinput', None, '', False,)
_1841 = ('beta_min', '', 'float32', '', False,)
_1842 = ('beta_max', '', 'float32', '', False,)
_1843 = ('gamma', 'Tinput', None, '', False,)
_1844 = ('gamma_min', '', 'float32', '', False,)
_1845 = ('gamma_max', '', 'float32', '', False,)
_1846 = (_1831, _1832, _1833, _1834, _1835, _1836, _1837, _1838, _1839, _1840, _1841, _1842, _1843, _1844, _1845,)
_1847 = ('result', 'out_type', None, '', False,)
_1848 = ('result_min', '', 'float32', '', False,)
_1849 = ('result_max', '', 'float32', '', False,)
_1850 = (_1847, _1848, _1849,)
_1851 = (_1799, _1800, _365, _366,)
_1852 = ('input', 'T1', None, '', False,)
_1853 = ('bias', 'T2', None, '', False,)
_1854 = ('min_bias', '', 'float32', '', False,)
_1855 = ('max_bias', '', 'float32', '', False,)
_1856 = (_1852, _1853, _1823, _1824, _1854, _1855,)
_1857 = ('min_out', '', 'float32', '', False,)
_1858 = ('max_out', '', 'float32', '', False,)
_1859 = (_843, _1857, _1858,)
_1860 = (_1819, _1820, _1800,)
_1861 = ('input_mins', '', 'float32', 'N', False,)
_1862 = ('input_maxes', '', 'float32', 'N', False,)
_1863 = (_581, _582, _1861, _1862,)
_1864 = ('filter', 'Tfilter', None, '', False,)
_1865 = ('min_filter', '', 'float32', '', False,)
_1866 = ('max_filter', '', 'float32', '', False,)
_1867 = (_1792, _1864, _1823, _1824, _1865, _1866,)
_1868 = (_843, _1826, _1827,)
_1869 = ('Tfilter', 'dtype', False, True, None, _917, None,)
_1870 = ('out_type', 'dtype', False, False, 'qint32', _917, None,)
_1871 = (_1799, _1869, _1870, _612, _257, _624,)
_1872 = ('padding_list', 'int', True, False, (), None, None,)
_1873 = (_1799, _1869, _1870, _612, _257, _624, _1872,)
_1874 = ('min_freezed_output', '', 'float32', '', False,)
_1875 = ('max_freezed_output', '', 'float32', '', False,)
_1876 = (_1792, _1864, _1823, _1824, _1865, _1866, _1874, _1875,)
_1877 = ('out_type', 'dtype', False, False, 'quint8', _917, None,)
_1878 = (_1799, _1869, _1877, _612, _257, _624, _1872,)
_1879 = ('out_type', 'dtype', False, False, 'qint8', _917, None,)
_1880 = (_1799, _1869, _1879, _612, _257, _624, _1872,)
_1881 = ('bias', '', 'float32', '', False,)
_1882 = (_1792, _1864, _1881, _1823, _1824, _1865, _1866,)
_1883 = ('bias', 'Tbias', None, '', False,)
_1884 = (_1792, _1864, _1883, _1823, _1824, _1865, _1866, _1874, _1875,)
_1885 = ('float32', 'qint32',)
_1886 = ('Tbias', 'dtype', False, True, None, _1885, None,)
_1887 = (_1799, _1869, _1886, _1877, _612, _257, _624, _1872,)
_1888 = (_1799, _1869, _1886, _1879, _612, _257, _624, _1872,)
_1889 = ('summand', 'Tsummand', None, '', False,)
_1890 = ('min_summand', '', 'float32', '', False,)
_1891 = ('max_summand', '', 'float32', '', False,)
_1892 = (_1792, _1864, _1883, _1823, _1824, _1865, _1866, _1874, _1875, _1889, _1890, _1891,)
_1893 = ('Tsummand', 'dtype', False, True, None, _917, None,)
_1894 = (_1799, _1869, _1886, _1893, _1877, _612, _257, _624, _1872,)
_1895 = ('summand', '', 'float32', '', False,)
_1896 = (_1792, _1864, _1881, _1823, _1824, _1865, _1866, _1895,)
_1897 = ('x_min', '', 'float32', '', False,)
_1898 = ('x_max', '', 'float32', '', False,)
_1899 = (_3, _1897, _1898,)
_1900 = ('y_min', '', 'float32', '', False,)
_1901 = ('y_max', '', 'float32', '', False,)
_1902 = (_5, _1900, _1901,)
_1903 = ('output_range_given', 'bool', False, False, False, None, None,)
_1904 = ('given_y_min', 'float', False, False, 0.0, None, None,)
_1905 = ('given_y_max', 'float', False, False, 0.0, None, None,)
_1906 = ('variance_epsilon', 'float', False, False, 9.999999747378752e-06, None, None,)
_1907 = ('min_separation', 'float', False, False, 0.0010000000474974513, None, None,)
_1908 = (_918, _1903, _1904, _1905, _1906, _1907,)
_1909 = ('a', 'T1', None, '', False,)
_1910 = ('b', 'T2', None, '', False,)
_1911 = ('min_a', '', 'float32', '', False,)
_1912 = ('max_a', '', 'float32', '', False,)
_1913 = ('min_b', '', 'float32', '', False,)
_1914 = ('max_b', '', 'float32', '', False,)
_1915 = (_1909, _1910, _1911, _1912, _1913, _1914,)
_1916 = ('out', 'Toutput', None, '', False,)
_1917 = (_1916, _1857, _1858,)
_1918 = ('Tactivation', 'dtype', False, False, 'quint8', _917, None,)
_1919 = (_1819, _1820, _1821, _1474, _1475, _1918,)
_1920 = (_1909, _1910, _1883, _1911, _1912, _1913, _1914,)
_1921 = ('MIN_FIRST', 'SCALED',)
_1922 = ('input_quant_mode', 'string', False, False, 'MIN_FIRST', _1921, None,)
_1923 = (_1819, _1820, _1886, _1821, _1474, _1475, _1922,)
_1924 = (_1909, _1910, _1883, _1911, _1912, _1913, _1914, _1874, _1875,)
_1925 = (_1916,)
_1926 = ('Toutput', 'dtype', False, True, None, _1166, None,)
_1927 = (_1819, _1820, _1886, _1926, _1474, _1475, _1922,)
_1928 = (_1909, _1910, _1881, _1911, _1912, _1913, _1914,)
_1929 = (_1819, _1820, _1821, _1474, _1475, _1922,)
_1930 = ('Toutput', 'dtype', False, False, 'quint8', _917, None,)
_1931 = (_1819, _1820, _1886, _1930, _1474, _1475, _1922,)
_1932 = ('features', 'Tinput', None, '', False,)
_1933 = ('min_features', '', 'float32', '', False,)
_1934 = ('max_features', '', 'float32', '', False,)
_1935 = (_1932, _1933, _1934,)
_1936 = ('activations', 'out_type', None, '', False,)
_1937 = ('min_activations', '', 'float32', '', False,)
_1938 = ('max_activations', '', 'float32', '', False,)
_1939 = (_1936, _1937, _1938,)
_1940 = (_1799, _1877,)
_1941 = (_1932, _49, _1933, _1934,)
_1942 = ('shape', 'Tshape', None, '', False,)
_1943 = (_526, _1942, _1793, _1794,)
_1944 = (_34, _641,)
_1945 = (_46, _400, _1107, _1108,)
_1946 = ('resized_images', 'T', None, '', False,)
_1947 = ('out_min', '', 'float32', '', False,)
_1948 = ('out_max', '', 'float32', '', False,)
_1949 = (_1946, _1947, _1948,)
_1950 = ('quint8', 'qint32', 'float32',)
_1951 = ('T', 'dtype', False, True, None, _1950, None,)
_1952 = ('align_corners', 'bool', False, False, False, None, None,)
_1953 = ('half_pixel_centers', 'bool', False, False, False, None, None,)
_1954 = (_1951, _1952, _1953,)
_1955 = ('input', 'Treal', None, '', False,)
_1956 = (_1955, _1090,)
_1957 = (_1955, _1090, _1091,)
_1958 = ('values', 'Tidx', None, '', False,)
_1959 = (_668, _1958, _874, _401,)
_1960 = (_668, _181, _879,)
_1961 = ('ragged_values', 'ragged_values_types', None, '', False,)
_1962 = ('ragged_row_splits', 'ragged_splits_types', None, '', False,)
_1963 = ('sparse_values', 'sparse_values_types', None, '', False,)
_1964 = ('sparse_shape', '', 'int64', 'Nsparse', False,)
_1965 = ('dense_inputs', 'dense_types', None, '', False,)
_1966 = (_1961, _1962, _1649, _1963, _1964, _1965,)
_1967 = ('output_values', 'out_values_type', None, '', False,)
_1968 = ('output_row_splits', 'out_row_splits_type', None, '', False,)
_1969 = (_1967, _1968,)
_1970 = ('input_order', 'string', False, True, None, None, None,)
_1971 = ('hashed_output', 'bool', False, True, None, None, None,)
_1972 = ('num_buckets', 'int', False, True, None, None, 0,)
_1973 = ('hash_key', 'int', False, True, None, None, None,)
_1974 = ('int64', 'string',)
_1975 = ('ragged_values_types', 'dtype', True, True, None, _1974, 0,)
_1976 = ('ragged_splits_types', 'dtype', True, True, None, _72, 0,)
_1977 = ('sparse_values_types', 'dtype', True, True, None, _1974, 0,)
_1978 = ('dense_types', 'dtype', True, True, None, _1974, 0,)
_1979 = ('out_values_type', 'dtype', False, True, None, _1974, None,)
_1980 = ('out_row_splits_type', 'dtype', False, True, None, _72, None,)
_1981 = (_1654, _1970, _1971, _1972, _1973, _1975, _1976, _1977, _1978, _1979, _1980,)
_1982 = ('value_rowids', '', 'int64', '', False,)
_1983 = ('nrows', '', 'int64', '', False,)
_1984 = ('default_value', 'T', None, '', False,)
_1985 = (_1982, _181, _1983, _1984,)
_1986 = ('output_value_rowids', '', 'int64', '', False,)
_1987 = ('output_values', 'T', None, '', False,)
_1988 = ('empty_row_indicator', '', 'bool', '', False,)
_1989 = ('reverse_index_map', '', 'int64', '', False,)
_1990 = (_1986, _1987, _1988, _1989,)
_1991 = ('params_nested_splits', 'Tsplits', None, 'PARAMS_RAGGED_RANK', False,)
_1992 = ('params_dense_values', 'Tvalues', None, '', False,)
_1993 = (_1991, _1992, _1207,)
_1994 = ('output_nested_splits', 'Tsplits', None, 'OUTPUT_RAGGED_RANK', False,)
_1995 = ('output_dense_values', 'Tvalues', None, '', False,)
_1996 = (_1994, _1995,)
_1997 = ('Tsplits', 'dtype', False, False, 'int64', _72, None,)
_1998 = ('PARAMS_RAGGED_RANK', 'int', False, True, None, None, 1,)
_1999 = ('OUTPUT_RAGGED_RANK', 'int', False, True, None, None, 0,)
_2000 = (_1426, _1212, _1997, _1998, _1999,)
_2001 = ('starts', 'T', None, '', False,)
_2002 = ('limits', 'T', None, '', False,)
_2003 = ('deltas', 'T', None, '', False,)
_2004 = (_2001, _2002, _2003,)
_2005 = ('rt_nested_splits', 'Tsplits', None, '', False,)
_2006 = ('rt_dense_values', 'T', None, '', False,)
_2007 = (_2005, _2006,)
_2008 = ('bfloat16', 'float32', 'float64', 'int32', 'int64',)
_2009 = ('T', 'dtype', False, False, 'int32', _2008, None,)
_2010 = (_2009, _1997,)
_2011 = ('encoded_ragged', '', 'variant', '', False,)
_2012 = (_2011,)
_2013 = ('output_nested_splits', 'Tsplits', None, 'output_ragged_rank', False,)
_2014 = (_2013, _1995,)
_2015 = ('input_ragged_rank', 'int', False, True, None, None, -1,)
_2016 = ('output_ragged_rank', 'int', False, True, None, None, 0,)
_2017 = (_2015, _2016, _1426, _1997,)
_2018 = ('rt_nested_splits', 'Tsplits', None, 'RAGGED_RANK', False,)
_2019 = (_2018, _2006,)
_2020 = ('sparse_dense_shape', '', 'int64', '', False,)
_2021 = (_28, _29, _2020,)
_2022 = ('RAGGED_RANK', 'int', False, True, None, None, 1,)
_2023 = (_2022, _34, _1997,)
_2024 = ('row_partition_tensors', 'Tindex', None, 'num_row_partition_tensors', False,)
_2025 = (_1942, _181, _1984, _2024,)
_2026 = ('int64', 'int32',)
_2027 = ('Tindex', 'dtype', False, True, None, _2026, None,)
_2028 = ('Tshape', 'dtype', False, True, None, _2026, None,)
_2029 = ('num_row_partition_tensors', 'int', False, True, None, None, 1,)
_2030 = ('row_partition_types', 'string', True, True, None, None, None,)
_2031 = (_34, _2027, _2028, _2029, _2030,)
_2032 = ('rt_dense_values', 'Tvalues', None, '', False,)
_2033 = (_2018, _2032,)
_2034 = ('RAGGED_RANK', 'int', False, True, None, None, 0,)
_2035 = ('batched_input', 'bool', False, True, None, None, None,)
_2036 = (_2034, _1426, _1997, _2035,)
_2037 = ('encoded_ragged_grad', '', 'variant', '', False,)
_2038 = ('row_splits', 'Tsplits', None, '', False,)
_2039 = ('dense_values_shape', '', 'int32', '', False,)
_2040 = (_2037, _2038, _2039,)
_2041 = ('dense_values_grad', 'Tvalues', None, '', False,)
_2042 = (_2041,)
_2043 = (_1426, _1997,)
_2044 = (_694, _1441,)
_2045 = (_54, _84, _85,)
_2046 = ('shape', 'S', None, '', False,)
_2047 = (_2046, _157,)
_2048 = (_84, _85, _777, _637,)
_2049 = ('index', 'dtype', None, '', False,)
_2050 = ('seed', 'Tseed', None, '', False,)
_2051 = ('max_index', 'dtype', None, '', False,)
_2052 = (_2049, _2050, _2051,)
_2053 = ('rounds', 'int', False, False, 4, None, None,)
_2054 = ('int32', 'uint32', 'int64', 'uint64',)
_2055 = ('dtype', 'dtype', False, True, None, _2054, None,)
_2056 = ('Tseed', 'dtype', False, True, None, _2054, None,)
_2057 = (_2053, _2055, _2056,)
_2058 = ('rate', 'dtype', None, '', False,)
_2059 = (_2046, _2058,)
_2060 = ('dtype', 'dtype', False, True, None, _636, None,)
_2061 = (_84, _85, _777, _2060,)
_2062 = ('rate', 'R', None, '', False,)
_2063 = (_2046, _2062,)
_2064 = ('float16', 'float32', 'float64', 'int32', 'int64',)
_2065 = ('R', 'dtype', False, False, 'float64', _2064, None,)
_2066 = ('dtype', 'dtype', False, False, 'int64', _2064, None,)
_2067 = (_84, _85, _777, _2065, _2066,)
_2068 = (_84, _85, _34,)
_2069 = (_1635,)
_2070 = ('minval', 'Tout', None, '', False,)
_2071 = ('maxval', 'Tout', None, '', False,)
_2072 = (_1635, _2070, _2071,)
_2073 = ('Tout', 'dtype', False, True, None, _72, None,)
_2074 = (_84, _85, _2073, _692,)
_2075 = ('start', 'Tidx', None, '', False,)
_2076 = ('limit', 'Tidx', None, '', False,)
_2077 = ('delta', 'Tidx', None, '', False,)
_2078 = (_2075, _2076, _2077,)
_2079 = ('output', 'Tidx', None, '', False,)
_2080 = (_2079,)
_2081 = ('bfloat16', 'float16', 'float32', 'float64', 'int8', 'int16', 'int32', 'int64', 'uint16', 'uint32', 'uint64',)
_2082 = ('Tidx', 'dtype', False, False, 'int32', _2081, None,)
_2083 = (_2082,)
_2084 = (_1342,)
_2085 = (_811,)
_2086 = ('file_pattern', 'string', False, True, None, None, None,)
_2087 = ('file_random_seed', 'int', False, False, 301, None, None,)
_2088 = ('file_shuffle_shift_ratio', 'float', False, False, 0.0, None, None,)
_2089 = ('file_buffer_size', 'int', False, False, 10000, None, None,)
_2090 = ('file_parallelism', 'int', False, False, 16, None, None,)
_2091 = ('batch_size', 'int', False, False, 32, None, None,)
_2092 = (_2086, _2087, _2088, _2089, _2090, _2091, _825,)
_2093 = ('tensor', 'tensor_type', None, '', False,)
_2094 = (_2093,)
_2095 = ('tensor_type', 'dtype', False, True, None, None, None,)
_2096 = ('tensor_name', 'string', False, True, None, None, None,)
_2097 = ('send_device', 'string', False, True, None, None, None,)
_2098 = ('send_device_incarnation', 'int', False, True, None, None, None,)
_2099 = ('recv_device', 'string', False, True, None, None, None,)
_2100 = ('client_terminated', 'bool', False, False, False, None, None,)
_2101 = (_2095, _2096, _2097, _2098, _2099, _2100,)
_2102 = ('inputs', '', 'string', '', False,)
_2103 = ('reduction_indices', '', 'int32', '', False,)
_2104 = (_2102, _2103,)
_2105 = ('separator', 'string', False, False, '', None, None,)
_2106 = (_71, _2105,)
_2107 = ('data', 'T', None, '', True,)
_2108 = (_2107,)
_2109 = ('output', 'T', None, '', True,)
_2110 = (_2109,)
_2111 = ('input', 'T', None, '', True,)
_2112 = (_2111,)
_2113 = ('inputs', 'T', None, 'N', True,)
_2114 = (_2113,)
_2115 = (_2109, _1529,)
_2116 = (_457, _2113,)
_2117 = ('pred', '', 'bool', '', False,)
_2118 = (_2107, _2117,)
_2119 = ('output_false', 'T', None, '', True,)
_2120 = ('output_true', 'T', None, '', True,)
_2121 = (_2119, _2120,)
_2122 = (_807, _1481,)
_2123 = ('rewrite', '', 'string', '', False,)
_2124 = (_807, _1481, _2123,)
_2125 = ('replace_global', 'bool', False, False, True, None, None,)
_2126 = (_2125,)
_2127 = ('float32', 'float64', 'int32', 'uint8', 'int16', 'int8', 'int64', 'bfloat16', 'uint16', 'float16', 'uint32', 'uint64', 'qint8',)
_2128 = ('T', 'dtype', False, True, None, _2127, None,)
_2129 = (_2128,)
_2130 = ('target', '', 'string', '', False,)
_2131 = (_2130, _1738,)
_2132 = (_311, _313, _302,)
_2133 = (_1796, _1797,)
_2134 = (_1799,)
_2135 = (_87, _1793, _1794,)
_2136 = ('T', 'dtype', False, False, 'qint32', _917, None,)
_2137 = ('clip_value_max', 'float', False, True, None, None, None,)
_2138 = (_2136, _2137,)
_2139 = ('requested_output_min', '', 'float32', '', False,)
_2140 = ('requested_output_max', '', 'float32', '', False,)
_2141 = (_1792, _1793, _1794, _2139, _2140,)
_2142 = (_87, _1793, _1794, _2139, _2140,)
_2143 = (_2136, _1877,)
_2144 = (_526, _1942,)
_2145 = (_46, _400,)
_2146 = ('resized_images', '', 'float32', '', False,)
_2147 = (_2146,)
_2148 = ('int8', 'uint8', 'int16', 'uint16', 'int32', 'int64', 'float16', 'float32', 'float64', 'bfloat16',)
_2149 = ('T', 'dtype', False, True, None, _2148, None,)
_2150 = (_2149, _1952,)
_2151 = (_2149, _1952, _1953,)
_2152 = ('int8', 'uint8', 'int16', 'uint16', 'int32', 'int64', 'bfloat16', 'float16', 'float32', 'float64', 'bfloat16',)
_2153 = ('T', 'dtype', False, True, None, _2152, None,)
_2154 = (_2153, _1952, _1953,)
_2155 = (_1946,)
_2156 = (_234, _1207,)
_2157 = (_1219, _902, _237, _1212,)
_2158 = (_237, _1212,)
_2159 = ('updates', 'dtype', None, '', False,)
_2160 = (_234, _1207, _2159,)
_2161 = ('dtype', 'dtype', False, True, None, _15, None,)
_2162 = (_2161, _1212,)
_2163 = ('ref', '', 'resource', '', False,)
_2164 = ('updates', 'T', None, '', False,)
_2165 = (_2163, _1207, _2164,)
_2166 = (_34, _1212, _232, _1215,)
_2167 = ('begin', 'Index', None, '', False,)
_2168 = ('end', 'Index', None, '', False,)
_2169 = ('strides', 'Index', None, '', False,)
_2170 = (_2163, _2167, _2168, _2169, _227,)
_2171 = ('Index', 'dtype', False, True, None, _72, None,)
_2172 = ('begin_mask', 'int', False, False, 0, None, None,)
_2173 = ('end_mask', 'int', False, False, 0, None, None,)
_2174 = ('ellipsis_mask', 'int', False, False, 0, None, None,)
_2175 = ('new_axis_mask', 'int', False, False, 0, None, None,)
_2176 = ('shrink_axis_mask', 'int', False, False, 0, None, None,)
_2177 = (_34, _2171, _2172, _2173, _2174, _2175, _2176,)
_2178 = ('file_pattern', '', 'string', '', False,)
_2179 = ('tensor_name', '', 'string', '', False,)
_2180 = (_2178, _2179,)
_2181 = ('tensor', 'dt', None, '', False,)
_2182 = (_2181,)
_2183 = ('dt', 'dtype', False, True, None, None, None,)
_2184 = ('preferred_shard', 'int', False, False, -1, None, None,)
_2185 = (_2183, _2184,)
_2186 = ('shape_and_slice', '', 'string', '', False,)
_2187 = (_2178, _2179, _2186,)
_2188 = ('prefix', '', 'string', '', False,)
_2189 = ('tensor_names', '', 'string', '', False,)
_2190 = ('shape_and_slices', '', 'string', '', False,)
_2191 = (_2188, _2189, _2190,)
_2192 = ('tensors', 'dtypes', None, '', False,)
_2193 = (_2192,)
_2194 = (_1470,)
_2195 = ('dims', '', 'bool', '', False,)
_2196 = (_526, _2195,)
_2197 = ('uint8', 'int8', 'uint16', 'int16', 'uint32', 'int32', 'uint64', 'int64', 'bool', 'bfloat16', 'float16', 'float32', 'float64', 'complex64', 'complex128', 'string',)
_2198 = ('T', 'dtype', False, True, None, _2197, None,)
_2199 = (_2198,)
_2200 = ('seq_lengths', 'Tlen', None, '', False,)
_2201 = (_87, _2200,)
_2202 = ('seq_dim', 'int', False, True, None, None, None,)
_2203 = ('batch_dim', 'int', False, False, 0, None, None,)
_2204 = ('Tlen', 'dtype', False, False, 'int64', _72, None,)
_2205 = (_2202, _2203, _34, _2204,)
_2206 = (_526, _592,)
_2207 = ('uint8', 'int8', 'uint16', 'int16', 'int32', 'uint32', 'int64', 'uint64', 'bool', 'bfloat16', 'float16', 'float32', 'float64', 'complex64', 'complex128', 'string',)
_2208 = ('T', 'dtype', False, True, None, _2207, None,)
_2209 = (_73, _2208,)
_2210 = ('alg', '', 'int32', '', False,)
_2211 = ('delta', '', 'uint64', '', False,)
_2212 = (_234, _2210, _2211,)
_2213 = ('value', '', 'int64', '', False,)
_2214 = (_2213,)
_2215 = ('algorithm', '', 'int64', '', False,)
_2216 = ('delta', '', 'int64', '', False,)
_2217 = (_234, _2215, _2216,)
_2218 = ('shift', 'Tshift', None, '', False,)
_2219 = (_87, _2218, _1217,)
_2220 = ('Tshift', 'dtype', False, True, None, _72, None,)
_2221 = (_34, _2220, _1220,)
_2222 = ('image_size', 'T', None, '', False,)
_2223 = ('bounding_boxes', '', 'float32', '', False,)
_2224 = (_2222, _2223,)
_2225 = ('begin', 'T', None, '', False,)
_2226 = ('size', 'T', None, '', False,)
_2227 = ('bboxes', '', 'float32', '', False,)
_2228 = (_2225, _2226, _2227,)
_2229 = ('uint8', 'int8', 'int16', 'int32', 'int64',)
_2230 = ('T', 'dtype', False, True, None, _2229, None,)
_2231 = ('min_object_covered', 'float', False, False, 0.10000000149011612, None, None,)
_2232 = (0.75, 1.3300000429153442,)
_2233 = ('aspect_ratio_range', 'float', True, False, _2232, None, None,)
_2234 = (0.05000000074505806, 1.0,)
_2235 = ('area_range', 'float', True, False, _2234, None, None,)
_2236 = ('max_attempts', 'int', False, False, 100, None, None,)
_2237 = ('use_image_if_no_bounding_boxes', 'bool', False, False, False, None, None,)
_2238 = (_2230, _84, _85, _2231, _2233, _2235, _2236, _2237,)
_2239 = ('min_object_covered', '', 'float32', '', False,)
_2240 = (_2222, _2223, _2239,)
_2241 = (_2230, _84, _85, _2233, _2235, _2236, _2237,)
_2242 = (_1342, _2189, _221,)
_2243 = ('shapes_and_slices', '', 'string', '', False,)
_2244 = (_1342, _2189, _2243, _221,)
_2245 = (_2188, _2189, _2190, _2192,)
_2246 = ('translation', '', 'float32', '', False,)
_2247 = (_46, _400, _64, _2246,)
_2248 = ('int8', 'uint8', 'int16', 'uint16', 'int32', 'int64', 'bfloat16', 'float16', 'float32', 'float64',)
_2249 = ('T', 'dtype', False, True, None, _2248, None,)
_2250 = ('kernel_type', 'string', False, False, 'lanczos3', None, None,)
_2251 = ('antialias', 'bool', False, False, True, None, None,)
_2252 = (_2249, _2250, _2251,)
_2253 = (_226, _1207, _2164,)
_2254 = (_16, _1212, _137,)
_2255 = ('float16', 'bfloat16', 'float32', 'float64', 'int32', 'int64',)
_2256 = ('T', 'dtype', False, True, None, _2255, None,)
_2257 = (_2256, _1212, _137,)
_2258 = ('shape', 'Tindices', None, '', False,)
_2259 = (_1207, _2164, _2258,)
_2260 = (_34, _1214, _1215,)
_2261 = (_16, _1212, _137, _1215,)
_2262 = (_87, _1207, _2164,)
_2263 = (_91, _1212, _1215,)
_2264 = (_34, _1212, _232,)
_2265 = ('segment_ids', 'Tindices', None, '', False,)
_2266 = (_221, _2265,)
_2267 = (_720, _1212,)
_2268 = ('num_segments', 'Tnumsegments', None, '', False,)
_2269 = (_221, _2265, _2268,)
_2270 = ('Tnumsegments', 'dtype', False, False, 'int32', _72, None,)
_2271 = (_720, _1212, _2270,)
_2272 = (_16, _1212,)
_2273 = (_16, _1212, _2270,)
_2274 = (_220, _358, _368,)
_2275 = ('float64', 'float32', 'float16',)
_2276 = ('T', 'dtype', False, True, None, _2275, None,)
_2277 = (_2276,)
_2278 = (_370, _274,)
_2279 = (_34, _2096, _2097, _2098, _2099, _2100,)
_2280 = ('serialized_sparse', 'out_type', None, '', False,)
_2281 = (_2280,)
_2282 = ('out_type', 'dtype', False, False, 'string', _932, None,)
_2283 = (_34, _2282,)
_2284 = ('set_indices', '', 'int64', '', False,)
_2285 = ('set_values', 'T', None, '', False,)
_2286 = ('set_shape', '', 'int64', '', False,)
_2287 = (_2284, _2285, _2286,)
_2288 = (_902, _904,)
_2289 = ('input', 'T', None, 'N', False,)
_2290 = (_2289,)
_2291 = ('output', 'out_type', None, 'N', False,)
_2292 = (_2291,)
_2293 = (_14, _34, _1446,)
_2294 = ('basename', '', 'string', '', False,)
_2295 = ('shard', '', 'int32', '', False,)
_2296 = ('num_shards', '', 'int32', '', False,)
_2297 = (_2294, _2295, _2296,)
_2298 = (_2294, _2296,)
_2299 = ('size', 'Index', None, '', False,)
_2300 = (_87, _2167, _2299,)
_2301 = (_34, _2171,)
_2302 = ('dim', '', 'int32', '', False,)
_2303 = ('num_results', '', 'int32', '', False,)
_2304 = ('skip', '', 'int32', '', False,)
_2305 = (_2302, _2303, _2304,)
_2306 = ('samples', 'dtype', None, '', False,)
_2307 = (_2306,)
_2308 = ('dtype', 'dtype', False, False, 'float32', _101, None,)
_2309 = (_2308,)
_2310 = ('softmax', 'T', None, '', False,)
_2311 = (_2310,)
_2312 = ('labels', 'T', None, '', False,)
_2313 = (_1001, _2312,)
_2314 = ('backprop', 'T', None, '', False,)
_2315 = (_497, _2314,)
_2316 = (_1253, _1254, _673, _1255,)
_2317 = ('max_ids_per_sparse_core', 'int', False, True, None, None, 1,)
_2318 = ('max_unique_ids_per_sparse_core', 'int', False, True, None, None, 1,)
_2319 = (_1276, _1277, _679, _682, _683, _657, _2317, _2318, _684, _14,)
_2320 = (_34, _1546, _382,)
_2321 = (_87, _384, _1544,)
_2322 = (_34, _387, _1546,)
_2323 = ('a_indices', '', 'int64', '', False,)
_2324 = ('a_values', 'T', None, '', False,)
_2325 = ('a_shape', '', 'int64', '', False,)
_2326 = ('b_indices', '', 'int64', '', False,)
_2327 = ('b_values', 'T', None, '', False,)
_2328 = ('b_shape', '', 'int64', '', False,)
_2329 = ('thresh', 'Treal', None, '', False,)
_2330 = (_2323, _2324, _2325, _2326, _2327, _2328, _2329,)
_2331 = ('sum_indices', '', 'int64', '', False,)
_2332 = ('sum_values', 'T', None, '', False,)
_2333 = ('sum_shape', '', 'int64', '', False,)
_2334 = (_2331, _2332, _2333,)
_2335 = ('Treal', 'dtype', False, True, None, _719, None,)
_2336 = (_16, _2335,)
_2337 = (_125, _139, _140, _129, _141, _132, _133, _1207,)
_2338 = (_125, _139, _129, _133, _1207,)
_2339 = (_16, _1212, _137, _144,)
_2340 = (_125, _146, _147, _133, _1207, _129, _148, _149, _150,)
_2341 = (_125, _139, _129, _132, _133, _1207,)
_2342 = (_125, _161, _162, _163, _129, _141, _164, _132, _133, _1207,)
_2343 = (_125, _139, _166, _133, _1207, _129, _148, _149, _167,)
_2344 = (_16, _1212, _137, _169,)
_2345 = (_125, _139, _166, _133, _1207, _129, _148, _149, _171, _167,)
_2346 = (_125, _139, _129, _133, _1207, _164,)
_2347 = (_16, _1212, _137, _155,)
_2348 = (_125, _139, _129, _148, _149, _133, _1207,)
_2349 = (_125, _157, _148, _149, _133, _1207,)
_2350 = (_125, _162, _163, _129, _141, _164, _132, _133, _1207,)
_2351 = (_471, _1958, _472, _874, _401,)
_2352 = ('indices', '', 'int64', 'N', False,)
_2353 = ('shapes', '', 'int64', 'N', False,)
_2354 = (_2352, _582, _2353,)
_2355 = ('output_shape', '', 'int64', '', False,)
_2356 = (_881, _1987, _2355,)
_2357 = ('concat_dim', 'int', False, True, None, None, None,)
_2358 = (_2357, _584, _34,)
_2359 = (_471, _181, _472, _879,)
_2360 = ('values', 'sparse_types', None, '', False,)
_2361 = (_2352, _2360, _2353, _1965,)
_2362 = ('output_values', 'out_type', None, '', False,)
_2363 = (_881, _2362, _2355,)
_2364 = ('N', 'int', False, True, None, None, 0,)
_2365 = ('sparse_types', 'dtype', True, True, None, _1974, 0,)
_2366 = ('out_type', 'dtype', False, True, None, _1974, None,)
_2367 = ('internal_type', 'dtype', False, True, None, _1974, None,)
_2368 = (_2364, _1971, _1972, _1973, _2365, _1978, _2366, _2367,)
_2369 = ('num_buckets', '', 'int64', '', False,)
_2370 = ('strong_hash', '', 'bool', '', False,)
_2371 = ('salt', '', 'int64', '', False,)
_2372 = (_2352, _2360, _2353, _1965, _2369, _2370, _2371,)
_2373 = ('output_values', '', 'int64', '', False,)
_2374 = (_881, _2373, _2355,)
_2375 = (_2364, _2365, _1978,)
_2376 = ('sep', '', 'string', '', False,)
_2377 = (_2352, _2360, _2353, _1965, _2376,)
_2378 = ('output_values', '', 'string', '', False,)
_2379 = (_881, _2378, _2355,)
_2380 = ('sp_indices', '', 'int64', '', False,)
_2381 = ('sp_values', 'T', None, '', False,)
_2382 = ('sp_shape', '', 'int64', '', False,)
_2383 = ('dense', 'T', None, '', False,)
_2384 = (_2380, _2381, _2382, _2383,)
_2385 = (_471, _181, _472, _1984,)
_2386 = (_881, _1987, _1988, _1989,)
_2387 = ('a', 'Ta', None, '', False,)
_2388 = ('b', 'Tb', None, '', False,)
_2389 = (_2387, _2388,)
_2390 = ('product', '', 'float32', '', False,)
_2391 = (_2390,)
_2392 = ('a_is_sparse', 'bool', False, False, False, None, None,)
_2393 = ('b_is_sparse', 'bool', False, False, False, None, None,)
_2394 = ('float32', 'bfloat16',)
_2395 = ('Ta', 'dtype', False, False, 'float32', _2394, None,)
_2396 = ('Tb', 'dtype', False, False, 'float32', _2394, None,)
_2397 = (_1474, _1475, _2392, _2393, _2395, _2396,)
_2398 = ('a', '', 'variant', '', False,)
_2399 = ('b', '', 'variant', '', False,)
_2400 = (_2398, _2399, _157, _159,)
_2401 = ('c', '', 'variant', '', False,)
_2402 = (_2401,)
_2403 = (_2398, _391,)
_2404 = ('adjoint_a', 'bool', False, False, False, None, None,)
_2405 = ('adjoint_b', 'bool', False, False, False, None, None,)
_2406 = ('transpose_output', 'bool', False, False, False, None, None,)
_2407 = ('conjugate_output', 'bool', False, False, False, None, None,)
_2408 = (_34, _1474, _1475, _2404, _2405, _2406, _2407,)
_2409 = ('nnz', '', 'int32', '', False,)
_2410 = (_2409,)
_2411 = ('input', '', 'variant', '', False,)
_2412 = (_2411,)
_2413 = ('logits', '', 'variant', '', False,)
_2414 = (_2413,)
_2415 = ('softmax', '', 'variant', '', False,)
_2416 = (_2415,)
_2417 = ('type', 'dtype', False, True, None, _101, None,)
_2418 = (_2417,)
_2419 = ('permutation', '', 'int32', '', False,)
_2420 = (_2411, _2419,)
_2421 = (_2398, _2399,)
_2422 = (_463, _1474, _1475, _2404, _2405,)
_2423 = ('conjugate', 'bool', False, False, False, None, None,)
_2424 = (_2423, _463,)
_2425 = (_472,)
_2426 = ('input_indices', '', 'int64', '', False,)
_2427 = ('input_values', 'T', None, '', False,)
_2428 = ('input_shape', '', 'int64', '', False,)
_2429 = ('reduction_axes', '', 'int32', '', False,)
_2430 = (_2426, _2427, _2428, _2429,)
_2431 = (_71, _720,)
_2432 = (_71, _16,)
_2433 = (_2426, _2427, _2428,)
_2434 = (_881, _1987,)
_2435 = ('new_shape', '', 'int64', '', False,)
_2436 = (_2426, _2428, _2435,)
_2437 = (_881, _2355,)
_2438 = ('indices', 'Tidx', None, '', False,)
_2439 = ('segment_ids', 'Tsegmentids', None, '', False,)
_2440 = (_221, _2438, _2439,)
_2441 = ('Tsegmentids', 'dtype', False, False, 'int32', _72, None,)
_2442 = ('sparse_gradient', 'bool', False, False, False, None, None,)
_2443 = (_243, _73, _2441, _2442,)
_2444 = (_221, _2438, _2439, _2268,)
_2445 = (_243, _73, _2270, _2441, _2442,)
_2446 = (_720, _73, _2441, _2442,)
_2447 = (_720, _73, _2270, _2441, _2442,)
_2448 = ('shape', '', 'int64', '', False,)
_2449 = ('start', '', 'int64', '', False,)
_2450 = (_471, _181, _2448, _2449, _1441,)
_2451 = (_2380, _2381, _2382,)
_2452 = (_637,)
_2453 = ('labels', 'Tlabels', None, '', False,)
_2454 = (_1001, _2453,)
_2455 = ('Tlabels', 'dtype', False, False, 'int64', _72, None,)
_2456 = (_261, _2455,)
_2457 = (_2323, _2324, _2325, _2326, _2327, _2328,)
_2458 = ('split_dim', '', 'int64', '', False,)
_2459 = (_2458, _471, _181, _2448,)
_2460 = ('output_indices', '', 'int64', 'num_split', False,)
_2461 = ('output_values', 'T', None, 'num_split', False,)
_2462 = ('output_shape', '', 'int64', 'num_split', False,)
_2463 = (_2460, _2461, _2462,)
_2464 = ('num_split', 'int', False, True, None, None, 1,)
_2465 = (_2464, _34,)
_2466 = ('a_indices', 'Tindices', None, '', False,)
_2467 = ('a_shape', 'Tindices', None, '', False,)
_2468 = (_2466, _2324, _2467, _391,)
_2469 = (_2466, _2324, _2325, _391,)
_2470 = ('Tindices', 'dtype', False, False, 'int64', _72, None,)
_2471 = (_34, _2470, _2404, _2405,)
_2472 = (_471, _181, _472,)
_2473 = ('sparse_indices', 'Tindices', None, '', False,)
_2474 = ('output_shape', 'Tindices', None, '', False,)
_2475 = (_2473, _2474, _29, _1984,)
_2476 = (_2383,)
_2477 = (_902, _34, _1212,)
_2478 = ('set1_indices', '', 'int64', '', False,)
_2479 = ('set1_values', 'T', None, '', False,)
_2480 = ('set1_shape', '', 'int64', '', False,)
_2481 = (_2478, _2479, _2480, _906, _907, _908,)
_2482 = ('split_dim', '', 'int32', '', False,)
_2483 = (_2482, _227,)
_2484 = ('output', 'T', None, 'num_split', False,)
_2485 = (_2484,)
_2486 = ('size_splits', 'Tlen', None, '', False,)
_2487 = (_227, _2486, _2482,)
_2488 = ('int8', 'int32', 'int64',)
_2489 = ('Tlen', 'dtype', False, False, 'int64', _2488, None,)
_2490 = (_2464, _34, _2489,)
_2491 = ('bfloat16', 'float16', 'float32', 'float64', 'int8', 'int16', 'int32', 'int64', 'uint8', 'uint16', 'uint32', 'uint64', 'complex64', 'complex128',)
_2492 = ('T', 'dtype', False, True, None, _2491, None,)
_2493 = (_2492,)
_2494 = ('squeeze_dims', 'int', True, False, (), None, 0,)
_2495 = (_34, _2494,)
_2496 = ('handle', '', 'string', '', True,)
_2497 = (_2496,)
_2498 = ('elem_type', 'dtype', False, True, None, None, None,)
_2499 = ('stack_name', 'string', False, False, '', None, None,)
_2500 = (_2498, _2499,)
_2501 = ('elem', 'elem_type', None, '', False,)
_2502 = (_2501,)
_2503 = (_2498,)
_2504 = ('elem', 'T', None, '', False,)
_2505 = (_2496, _2504,)
_2506 = ('swap_memory', 'bool', False, False, False, None, None,)
_2507 = (_34, _2506,)
_2508 = (_109, _2504,)
_2509 = ('max_size', '', 'int32', '', False,)
_2510 = (_2509,)
_2511 = ('counts', 'T', None, '', False,)
_2512 = ('probs', 'T', None, '', False,)
_2513 = (_234, _2215, _2046, _2511, _2512,)
_2514 = ('T', 'dtype', False, False, 'float64', _2064, None,)
_2515 = (_777, _2514, _2066,)
_2516 = (_234, _1572,)
_2517 = ('dtype', 'dtype', False, False, 'float32', None, None,)
_2518 = (_2517, _1575,)
_2519 = (_234, _2215, _1572,)
_2520 = ('dtype', 'dtype', False, False, 'uint64', None, None,)
_2521 = (_2520, _1575,)
_2522 = ('minval', 'dtype', None, '', False,)
_2523 = ('maxval', 'dtype', None, '', False,)
_2524 = (_234, _2215, _1572, _2522, _2523,)
_2525 = (_1415, _1551, _2050,)
_2526 = ('Tseed', 'dtype', False, False, 'int64', _72, None,)
_2527 = (_720, _2526, _1554,)
_2528 = ('stddevs', 'dtype', None, '', False,)
_2529 = (_2046, _2050, _1636, _2528, _1638, _1639,)
_2530 = (_777, _2526, _2060,)
_2531 = (_2046, _2050, _2511, _2512,)
_2532 = (_777, _2526, _2514, _2066,)
_2533 = ('alpha', 'dtype', None, '', False,)
_2534 = (_1635, _2050, _2533,)
_2535 = (_2060, _692, _2526,)
_2536 = ('key', '', 'uint64', '', False,)
_2537 = ('counter', '', 'uint64', '', False,)
_2538 = (_1572, _2536, _2537, _2210, _2533,)
_2539 = ('shape_dtype', 'dtype', False, False, 'int32', _72, None,)
_2540 = (_2060, _2539,)
_2541 = (_2210,)
_2542 = (_2050,)
_2543 = (_2536, _2537,)
_2544 = (_2526,)
_2545 = (_2536, _2537, _2210,)
_2546 = (_1635, _2050,)
_2547 = ('dtype', 'dtype', False, False, 'float32', _260, None,)
_2548 = (_2547, _445, _2526,)
_2549 = (_1942, _2536, _2537, _2210,)
_2550 = (_2547, _641,)
_2551 = ('lam', 'Rtype', None, '', False,)
_2552 = (_1635, _2050, _2551,)
_2553 = ('Rtype', 'dtype', False, True, None, _2064, None,)
_2554 = ('dtype', 'dtype', False, True, None, _2064, None,)
_2555 = (_2553, _2554, _692, _2526,)
_2556 = ('int32', 'int64', 'uint32', 'uint64',)
_2557 = ('dtype', 'dtype', False, False, 'uint64', _2556, None,)
_2558 = ('Tseed', 'dtype', False, False, 'int64', _2556, None,)
_2559 = (_2557, _445, _2558,)
_2560 = (_2557, _641,)
_2561 = (_1635, _2050, _2522, _2523,)
_2562 = ('dtype', 'dtype', False, True, None, _72, None,)
_2563 = (_2562, _692, _2526,)
_2564 = (_1942, _2536, _2537, _2210, _2522, _2523,)
_2565 = ('dtype', 'dtype', False, True, None, _2556, None,)
_2566 = (_2565, _641,)
_2567 = (_2222, _2223, _2239, _2050,)
_2568 = ('Tseed', 'dtype', False, True, None, _72, None,)
_2569 = (_2230, _2568, _2233, _2235, _2236, _2237,)
_2570 = (_227, _2536, _2537, _2210,)
_2571 = ('cond', 'function', False, True, None, None, None,)
_2572 = (_1143, _2571, _1144, _516, _1047,)
_2573 = ('pattern', 'string', False, True, None, None, None,)
_2574 = (_2573,)
_2575 = ('rewrite', 'string', False, True, None, None, None,)
_2576 = (_2573, _2575, _2125,)
_2577 = (_1251, _1256, _1257,)
_2578 = (_650, _679, _683, _657, _684, _1259,)
_2579 = (_87, _2167, _2168, _2169,)
_2580 = ('Index', 'dtype', False, True, None, _203, None,)
_2581 = (_34, _2580, _2172, _2173, _2174, _2175, _2176,)
_2582 = (_226, _2167, _2168, _2169, _227,)
_2583 = (_474,)
_2584 = ('template', 'string', False, False, '%s', None, None,)
_2585 = ('placeholder', 'string', False, False, '%s', None, None,)
_2586 = (_1143, _2584, _2585, _224,)
_2587 = ('inputs', '', 'string', 'N', False,)
_2588 = (_2587,)
_2589 = (_2364, _2105,)
_2590 = ('BYTE', 'UTF8_CHAR',)
_2591 = ('unit', 'string', False, False, 'BYTE', _2590, None,)
_2592 = (_2591,)
_2593 = ('encoding', 'string', False, False, '', None, None,)
_2594 = (_2593,)
_2595 = ('data', '', 'string', '', False,)
_2596 = ('data_splits', 'Tsplits', None, '', False,)
_2597 = (_2595, _2596,)
_2598 = ('ngrams', '', 'string', '', False,)
_2599 = ('ngrams_splits', 'Tsplits', None, '', False,)
_2600 = (_2598, _2599,)
_2601 = ('separator', 'string', False, True, None, None, None,)
_2602 = ('ngram_widths', 'int', True, True, None, None, 0,)
_2603 = ('left_pad', 'string', False, True, None, None, None,)
_2604 = ('right_pad', 'string', False, True, None, None, None,)
_2605 = ('pad_width', 'int', False, True, None, None, None,)
_2606 = ('preserve_short_sequences', 'bool', False, True, None, None, None,)
_2607 = (_2601, _2602, _2603, _2604, _2605, _2606, _1997,)
_2608 = ('delimiter', '', 'string', '', False,)
_2609 = (_807, _2608,)
_2610 = ('values', '', 'string', '', False,)
_2611 = (_471, _2610, _2448,)
_2612 = ('skip_empty', 'bool', False, False, True, None, None,)
_2613 = (_2612,)
_2614 = (_807, _2376,)
_2615 = ('maxsplit', 'int', False, False, -1, None, None,)
_2616 = (_2615,)
_2617 = ('string_tensor', '', 'string', '', False,)
_2618 = (_2617,)
_2619 = ('output', '', 'int64', '', False,)
_2620 = (_2619,)
_2621 = ('num_buckets', 'int', False, True, None, None, 1,)
_2622 = (_2621,)
_2623 = ('key', 'int', True, True, None, None, None,)
_2624 = (_2621, _2623,)
_2625 = ('float32', 'float64', 'int32', 'int64', 'uint32', 'uint64',)
_2626 = ('out_type', 'dtype', False, False, 'float32', _2625, None,)
_2627 = (_2626,)
_2628 = ('bfloat16', 'float16', 'float32', 'float64', 'uint8', 'int8', 'uint16', 'int16', 'int32', 'int64', 'complex64', 'complex128', 'uint32', 'uint64',)
_2629 = ('T', 'dtype', False, True, None, _2628, None,)
_2630 = (_2629,)
_2631 = ('pos', 'T', None, '', False,)
_2632 = ('len', 'T', None, '', False,)
_2633 = (_807, _2631, _2632,)
_2634 = (_692, _2591,)
_2635 = (_375, _376, _274,)
_2636 = (_221, _2117,)
_2637 = ('output_false', 'T', None, '', False,)
_2638 = ('output_true', 'T', None, '', False,)
_2639 = (_2637, _2638,)
_2640 = (_237, _35, _36,)
_2641 = ('var_name', 'string', False, False, '', None, None,)
_2642 = (_17, _237, _2641,)
_2643 = ('dynamic_size', 'bool', False, False, False, None, None,)
_2644 = ('clear_after_read', 'bool', False, False, True, None, None,)
_2645 = ('tensor_array_name', 'string', False, False, '', None, None,)
_2646 = ('element_shape', 'shape', False, False, None, None, None,)
_2647 = (_237, _2643, _2644, _2645, _2646,)
_2648 = ('flow_in', '', 'float32', '', False,)
_2649 = (_2496, _2648,)
_2650 = ('lengths', '', 'int64', '', False,)
_2651 = (_235, _2650,)
_2652 = ('element_shape_except0', 'shape', False, False, None, None, None,)
_2653 = (_237, _2652,)
_2654 = (_871, _2648,)
_2655 = (_109, _2648,)
_2656 = (_2496, _182, _2648,)
_2657 = (_237, _2646,)
_2658 = (_871, _182, _2648,)
_2659 = (_109, _182, _2648,)
_2660 = ('shape_to_prepend', '', 'int32', '', False,)
_2661 = (_109, _2648, _2660,)
_2662 = ('grad_handle', '', 'resource', '', False,)
_2663 = ('flow_out', '', 'float32', '', False,)
_2664 = (_2662, _2663,)
_2665 = ('source', 'string', False, True, None, None, None,)
_2666 = (_2665,)
_2667 = (_2496, _457, _2648,)
_2668 = (_871, _457, _2648,)
_2669 = (_109, _457, _2648,)
_2670 = (_2496, _182, _227, _2648,)
_2671 = (_2663,)
_2672 = (_871, _182, _227, _2648,)
_2673 = (_109, _182, _227, _2648,)
_2674 = (_2496, _227, _2650, _2648,)
_2675 = (_871, _227, _2650, _2648,)
_2676 = (_109, _227, _2650, _2648,)
_2677 = (_2496, _227, _2648,)
_2678 = (_237, _2646, _2643, _2644, _2645,)
_2679 = ('flow', '', 'float32', '', False,)
_2680 = (_109, _2679,)
_2681 = ('identical_element_shapes', 'bool', False, False, False, None, None,)
_2682 = (_237, _2646, _2643, _2644, _2681, _2645,)
_2683 = (_2496, _457, _227, _2648,)
_2684 = (_871, _457, _227, _2648,)
_2685 = (_109, _457, _227, _2648,)
_2686 = ('input_handle', '', 'variant', '', False,)
_2687 = (_2686,)
_2688 = ('tensor', 'element_dtype', None, '', False,)
_2689 = (_2688, _2650,)
_2690 = (_1015, _2646,)
_2691 = ('input_a', '', 'variant', '', False,)
_2692 = ('input_b', '', 'variant', '', False,)
_2693 = (_2691, _2692,)
_2694 = (_1015,)
_2695 = ('leading_dims', '', 'int64', '', False,)
_2696 = (_2686, _1010, _2695,)
_2697 = (_1010,)
_2698 = (_1016,)
_2699 = (_2688, _1010,)
_2700 = ('output_handle', '', 'variant', '', False,)
_2701 = (_2700,)
_2702 = ('element_shape', '', 'int32', '', False,)
_2703 = (_2686, _182, _2702,)
_2704 = ('values', 'element_dtype', None, '', False,)
_2705 = (_2704,)
_2706 = ('element_shape', 'Tshape', None, '', False,)
_2707 = (_2686, _457, _2706,)
_2708 = ('item', 'element_dtype', None, '', False,)
_2709 = (_2708,)
_2710 = (_1015, _641,)
_2711 = ('length', '', 'int32', '', False,)
_2712 = (_2711,)
_2713 = (_2686, _2702,)
_2714 = (_2700, _2688,)
_2715 = (_2686, _2688,)
_2716 = ('input_handles', '', 'variant', '', False,)
_2717 = (_2716, _2688,)
_2718 = ('output_handles', '', 'variant', '', False,)
_2719 = (_2718,)
_2720 = ('num_elements', '', 'int32', '', False,)
_2721 = (_1010, _2720,)
_2722 = (_2686, _400,)
_2723 = (_2688, _182, _1010,)
_2724 = (_2686, _2688, _182,)
_2725 = (_2688, _182, _1010, _2720,)
_2726 = (_2686, _457, _2708,)
_2727 = ('resize_if_index_out_of_bounds', 'bool', False, False, False, None, None,)
_2728 = (_1015, _2727,)
_2729 = (_2688, _1010, _2650,)
_2730 = (_2688,)
_2731 = ('num_elements', 'int', False, False, -1, None, None,)
_2732 = (_1015, _2731,)
_2733 = ('key', 'key_dtype', None, '', False,)
_2734 = (_2686, _2733,)
_2735 = ('has_key', '', 'bool', '', False,)
_2736 = (_2735,)
_2737 = (_106,)
_2738 = ('value', 'value_dtype', None, '', False,)
_2739 = (_2686, _2733, _2738,)
_2740 = (_2738,)
_2741 = ('keys', 'key_dtype', None, '', False,)
_2742 = (_2741,)
_2743 = (_526, _1207, _2164,)
_2744 = (_34, _1212, _1215,)
_2745 = ('int16', 'int32', 'int64', 'uint16',)
_2746 = ('Tindices', 'dtype', False, True, None, _2745, None,)
_2747 = (_34, _2746, _1215,)
_2748 = (_87, _2167, _2168, _2169, _227,)
_2749 = ('multiples', 'Tmultiples', None, '', False,)
_2750 = (_87, _2749,)
_2751 = ('Tmultiples', 'dtype', False, False, 'int32', _72, None,)
_2752 = (_34, _2751,)
_2753 = ('ts', '', 'float64', '', False,)
_2754 = (_2753,)
_2755 = ('sorted', 'bool', False, False, True, None, None,)
_2756 = (_184, _2755, _720,)
_2757 = ('k', 'Tk', None, '', False,)
_2758 = (_87, _2757,)
_2759 = ('indices', 'index_type', None, '', False,)
_2760 = (_181, _2759,)
_2761 = ('Tk', 'dtype', False, False, 'int32', _203, None,)
_2762 = ('index_type', 'dtype', False, False, 'int32', _203, None,)
_2763 = (_2755, _720, _2761, _2762,)
_2764 = ('superdiag', 'T', None, '', False,)
_2765 = ('maindiag', 'T', None, '', False,)
_2766 = ('subdiag', 'T', None, '', False,)
_2767 = (_2764, _2765, _2766, _269,)
_2768 = (_378,)
_2769 = ('diagonals', 'T', None, '', False,)
_2770 = (_2769, _269,)
_2771 = ('partial_pivoting', 'bool', False, False, True, None, None,)
_2772 = ('perturb_singular', 'bool', False, False, False, None, None,)
_2773 = (_2771, _2772, _378,)
_2774 = ('int32', 'int64', 'bfloat16', 'float16', 'float32', 'float64',)
_2775 = ('T', 'dtype', False, True, None, _2774, None,)
_2776 = (_2775,)
_2777 = ('batched_tensor', 'T', None, '', False,)
_2778 = (_2777, _279, _280,)
_2779 = ('unbatched_tensor', 'T', None, '', False,)
_2780 = (_2779,)
_2781 = ('timeout_micros', 'int', False, True, None, None, None,)
_2782 = (_2781, _35, _36, _34,)
_2783 = ('char_values', '', 'int32', '', False,)
_2784 = (_2038, _2783,)
_2785 = ('input_encoding', 'string', False, True, None, None, None,)
_2786 = ('strict', 'replace', 'ignore',)
_2787 = ('errors', 'string', False, False, 'replace', _2786, None,)
_2788 = ('replacement_char', 'int', False, False, 65533, None, None,)
_2789 = ('replace_control_characters', 'bool', False, False, False, None, None,)
_2790 = (_2785, _2787, _2788, _2789, _1997,)
_2791 = ('char_to_byte_starts', '', 'int64', '', False,)
_2792 = (_2038, _2783, _2791,)
_2793 = ('input_values', '', 'int32', '', False,)
_2794 = ('input_splits', 'Tsplits', None, '', False,)
_2795 = (_2793, _2794,)
_2796 = ('ignore', 'replace', 'strict',)
_2797 = ('errors', 'string', False, False, 'replace', _2796, None,)
_2798 = ('UTF-8', 'UTF-16-BE', 'UTF-32-BE',)
_2799 = ('output_encoding', 'string', False, True, None, _2798, None,)
_2800 = (_2797, _2799, _2788, _1997,)
_2801 = ('input', '', 'int32', '', False,)
_2802 = (_2801,)
_2803 = (_2785, _2799, _2787, _2788, _2789,)
_2804 = ('scales', '', 'float32', '', False,)
_2805 = ('zero_points', '', 'int32', '', False,)
_2806 = (_511, _2804, _2805,)
_2807 = ('qint8', 'quint8', 'qint32',)
_2808 = ('Tin', 'dtype', False, True, None, _2807, None,)
_2809 = ('Tout', 'dtype', False, True, None, _1166, None,)
_2810 = ('quantization_axis', 'int', False, False, -1, None, None,)
_2811 = ('quantization_min_val', 'int', False, True, None, None, None,)
_2812 = ('quantization_max_val', 'int', False, True, None, None, None,)
_2813 = (_2808, _2809, _2810, _2811, _2812,)
_2814 = ('Tin', 'dtype', False, True, None, _1166, None,)
_2815 = ('Tout', 'dtype', False, True, None, _2807, None,)
_2816 = (_2814, _2815, _2810, _2811, _2812,)
_2817 = ('lhs', 'T', None, '', False,)
_2818 = ('lhs_scales', '', 'float32', '', False,)
_2819 = ('lhs_zero_points', '', 'int32', '', False,)
_2820 = ('rhs_scales', '', 'float32', '', False,)
_2821 = ('rhs_zero_points', '', 'int32', '', False,)
_2822 = ('output_scales', '', 'float32', '', False,)
_2823 = ('output_zero_points', '', 'int32', '', False,)
_2824 = (_2817, _269, _2818, _2819, _2820, _2821, _2822, _2823,)
_2825 = ('lhs_quantization_axis', 'int', False, False, -1, None, None,)
_2826 = ('lhs_quantization_min_val', 'int', False, True, None, None, None,)
_2827 = ('lhs_quantization_max_val', 'int', False, True, None, None, None,)
_2828 = ('rhs_quantization_axis', 'int', False, False, -1, None, None,)
_2829 = ('rhs_quantization_min_val', 'int', False, True, None, None, None,)
_2830 = ('rhs_quantization_max_val', 'int', False, True, None, None, None,)
_2831 = ('output_quantization_axis', 'int', False, False, -1, None, None,)
_2832 = ('output_quantization_min_val', 'int', False, True, None, None, None,)
_2833 = ('output_quantization_max_val', 'int', False, True, None, None, None,)
_2834 = ('qint32',)
_2835 = ('T', 'dtype', False, True, None, _2834, None,)
_2836 = (_2825, _2826, _2827, _2828, _2829, _2830, _2831, _2832, _2833, _2835,)
_2837 = ('operand', 'T', None, '', False,)
_2838 = ('min', 'T', None, '', False,)
_2839 = ('max', 'T', None, '', False,)
_2840 = (_2837, _2838, _2839, _2804, _2805,)
_2841 = (_2835, _2810, _2811, _2812,)
_2842 = ('lhs', 'Tin', None, '', False,)
_2843 = ('rhs', 'Tin', None, '', False,)
_2844 = (_2842, _2843, _2818, _2819, _2820, _2821, _2822, _2823,)
_2845 = ('qint8',)
_2846 = ('Tin', 'dtype', False, True, None, _2845, None,)
_2847 = ('Tout', 'dtype', False, True, None, _2834, None,)
_2848 = ('window_strides', 'int', True, False, (), None, None,)
_2849 = ('padding', 'string', False, True, None, None, None,)
_2850 = ('explicit_padding', 'int', True, False, (), None, None,)
_2851 = ('lhs_dilation', 'int', True, False, (), None, None,)
_2852 = ('rhs_dilation', 'int', True, False, (), None, None,)
_2853 = ('batch_group_count', 'int', False, False, 1, None, None,)
_2854 = ('feature_group_count', 'int', False, False, 1, None, None,)
_2855 = ('dimension_numbers', 'string', False, False, '', None, None,)
_2856 = (_2846, _2847, _2848, _2849, _2850, _2851, _2852, _2853, _2854, _2855, _2825, _2826, _2827, _2828, _2829, _2830, _2831, _2832, _2833,)
_2857 = ('lhs', 'Tlhs', None, '', False,)
_2858 = ('rhs', 'Trhs', None, '', False,)
_2859 = (_2857, _2858, _2820, _2821,)
_2860 = ('Tlhs', 'dtype', False, True, None, _1166, None,)
_2861 = ('Trhs', 'dtype', False, True, None, _2845, None,)
_2862 = (_2860, _2861, _2809, _2848, _2849, _2850, _2851, _2852, _2853, _2854, _2855, _2828, _2829, _2830,)
_2863 = (_2846, _2847, _2825, _2826, _2827, _2828, _2829, _2830, _2831, _2832, _2833,)
_2864 = (_2860, _2861, _2809, _2828, _2829, _2830,)
_2865 = ('input_scales', '', 'float32', '', False,)
_2866 = ('input_zero_points', '', 'int32', '', False,)
_2867 = (_511, _2865, _2866, _2822, _2823,)
_2868 = ('qint8', 'qint32',)
_2869 = ('Tin', 'dtype', False, True, None, _2868, None,)
_2870 = ('Tout', 'dtype', False, True, None, _2868, None,)
_2871 = ('input_quantization_axis', 'int', False, False, -1, None, None,)
_2872 = ('input_quantization_min_val', 'int', False, True, None, None, None,)
_2873 = ('input_quantization_max_val', 'int', False, True, None, None, None,)
_2874 = (_2869, _2870, _2871, _2872, _2873, _2831, _2832, _2833,)
_2875 = (_5, _1393,)
_2876 = (_3, _1217,)
_2877 = ('Taxis', 'dtype', False, False, 'int64', _72, None,)
_2878 = (_34, _2877, _1395,)
_2879 = ('count', 'out_idx', None, '', False,)
_2880 = (_5, _1393, _2879,)
_2881 = ('output', 'T', None, 'num', False,)
_2882 = (_2881,)
_2883 = ('num', 'int', False, True, None, None, 0,)
_2884 = (_2883, _34, _1629,)
_2885 = ('dims', 'Tidx', None, '', False,)
_2886 = (_2438, _2885,)
_2887 = (_73,)
_2888 = (_2102, _2265, _2268,)
_2889 = (_2105, _1212, _2270,)
_2890 = (_16, _1214, _2270,)
_2891 = ('debug_name', 'string', False, False, '', None, None,)
_2892 = ('allowed_devices', 'string', True, False, (), None, None,)
_2893 = (_35, _36, _2891, _237, _17, _2892,)
_2894 = (_17, _237, _35, _36,)
_2895 = ('input', '', 'resource', '', False,)
_2896 = (_2895,)
_2897 = (_1446,)
_2898 = ('T', 'dtype', False, False, 'bool', _90, None,)
_2899 = (_2898,)
_2900 = ('inputs', 'Tinputs', None, '', False,)
_2901 = (_2900,)
_2902 = ('Tinputs', 'dtype', True, True, None, None, 1,)
_2903 = (_1248, _1249, _2902,)
_2904 = ('request', '', 'string', '', False,)
_2905 = (_2904,)
_2906 = ('response', '', 'string', '', False,)
_2907 = (_2906,)
_2908 = (_1342, _795,)
_2909 = ('float16', 'bfloat16', 'float32', 'float64', 'complex64', 'complex128',)
_2910 = ('T', 'dtype', False, True, None, _2909, None,)
_2911 = (_2910,)
_2912 = ('version', 'int', False, True, None, None, None,)
_2913 = ('module', 'string', False, True, None, None, None,)
_2914 = ('Sout', 'shape', True, True, None, None, 0,)
_2915 = ('dim_args_spec', 'string', True, False, (), None, None,)
_2916 = ('platforms', 'string', True, False, (), None, None,)
_2917 = ('function_list', 'function', True, False, (), None, None,)
_2918 = ('has_token_input_output', 'bool', False, False, False, None, None,)
_2919 = ('disabled_checks', 'string', True, False, (), None, None,)
_2920 = ('use_shardy_partitioner', 'bool', False, False, False, None, None,)
_2921 = (_2912, _2913, _2914, _514, _513, _2915, _2916, _2917, _2918, _2919, _2920,)
_2922 = ('start_indices', 'Tindices', None, '', False,)
_2923 = ('size_indices', 'Tindices', None, '', False,)
_2924 = (_87, _2922, _2923,)
_2925 = (_34, _1212,)
_2926 = ('update', 'T', None, '', False,)
_2927 = (_87, _2926, _1207,)
_2928 = (_3, _1774,)
_2929 = ('side_input', 'T', None, 'num_side_inputs', False,)
_2930 = (_3, _1171, _1172, _1173, _1174, _2929,)
_2931 = ('float16', 'float32', 'bfloat16',)
_2932 = ('T', 'dtype', False, True, None, _2931, None,)
_2933 = ('num_side_inputs', 'int', False, False, 0, None, 0,)
_2934 = ('activation_mode', 'string', False, False, 'Identity', None, None,)
_2935 = (_2932, _1181, _1168, _1169, _2933, _2934, _259, _740,)
_2936 = ('args', 'TArgs', None, '', False,)
_2937 = ('host_args', '', 'float32', 'num_host_args', False,)
_2938 = (_87, _608, _2936, _2937,)
_2939 = ('float16', 'float32', 'float64', 'int8', 'qint8',)
_2940 = ('T', 'dtype', False, True, None, _2939, None,)
_2941 = ('TArgs', 'dtype', True, True, None, None, 1,)
_2942 = ('num_args', 'int', False, True, None, None, 0,)
_2943 = ('num_host_args', 'int', False, False, 0, None, 0,)
_2944 = ('HWIO', 'OIHW', 'OIHW_VECT_I',)
_2945 = ('filter_format', 'string', False, False, 'HWIO', _2944, None,)
_2946 = ('fused_ops', 'string', True, False, (), None, None,)
_2947 = ('leakyrelu_alpha', 'float', False, False, 0.20000000298023224, None, None,)
_2948 = (_2940, _2941, _2942, _2943, _612, _614, _615, _911, _2945, _624, _622, _2946, _1168, _2947,)
_2949 = ('args', 'T', None, 'num_args', False,)
_2950 = (_87, _608, _2949,)
_2951 = ('bfloat16', 'float32', 'float16',)
_2952 = ('T', 'dtype', False, True, None, _2951, None,)
_2953 = (_2952, _2942, _264, _257, _266, _634, _1872, _2946, _1168, _2947,)
_2954 = (_261, _2942, _612, _257, _259, _624, _2946, _1168, _2947,)
_2955 = (_390, _391, _2949,)
_2956 = ('bfloat16', 'float16', 'float32',)
_2957 = ('T', 'dtype', False, True, None, _2956, None,)
_2958 = (_1474, _1475, _2957, _2942, _2946, _1168, _2947,)
_2959 = ('output_index', '', 'int32', '', False,)
_2960 = (_221, _2959,)
_2961 = ('outputs', 'T', None, 'num_outs', False,)
_2962 = (_2961,)
_2963 = ('num_outs', 'int', False, True, None, None, 1,)
_2964 = (_2963, _34,)
OPS: dict[str, tuple[Any, Any, Any, int]] = {
    'Abort': ((), (), _2, 0),
    'Abs': (_4, _6, _9, 0),
    'AccumulateNV2': (_11, _13, _18, 0),
    'Acos': (_4, _6, _21, 0),
    'Acosh': (_4, _6, _21, 0),
    'Add': (_22, _24, _27, 0),
    'AddManySparseToTensorsMap': (_31, _33, _37, 0),
    'AddN': (_11, _13, _40, 0),
    'AddSparseToTensorsMap': (_31, _42, _37, 0),
    'AddV2': (_22, _24, _45, 0),
    'AdjustContrast': (_50, _52, _55, 2),
    'AdjustContrastv2': (_56, _58, _61, 0),
    'AdjustHue': (_63, _58, _61, 0),
    'AdjustSaturation': (_65, _58, _61, 0),
    'All': (_68, _70, _74, 0),
    'AllCandidateSampler': (_76, _80, _86, 0),
    'AllToAll': (_89, _58, _95, 0),
    'Angle': (_96, _98, _103, 0),
    'AnonymousHashTable': ((), _105, _108, 0),
    'AnonymousMemoryCache': ((), _111, (), 0),
    'AnonymousMutableDenseHashTable': (_114, _105, _118, 0),
    'AnonymousMutableHashTable': ((), _105, _108, 0),
    'AnonymousMutableHashTableOfTensors': ((), _105, _119, 0),
    'AnonymousRandomSeedGenerator': (_122, _111, (), 0),
    'AnonymousSeedGenerator': (_124, _111, (), 0),
    'Any': (_68, _70, _74, 0),
    'ApplyAdaMax': (_134, _136, _138, 0),
    'ApplyAdadelta': (_142, _136, _138, 0),
    'ApplyAdagrad': (_143, _136, _145, 0),
    'ApplyAdagradDA': (_151, _136, _138, 0),
    'ApplyAdagradV2': (_152, _136, _145, 0),
    'ApplyAdam': (_154, _136, _156, 0),
    'ApplyAddSign': (_160, _136, _138, 0),
    'ApplyCenteredRMSProp': (_165, _136, _138, 0),
    'ApplyFtrl': (_168, _136, _170, 0),
    'ApplyFtrlV2': (_172, _136, _170, 0),
    'ApplyGradientDescent': (_174, _136, _138, 0),
    'ApplyMomentum': (_175, _136, _156, 0),
    'ApplyPowerSign': (_177, _136, _138, 0),
    'ApplyProximalAdagrad': (_178, _136, _138, 0),
    'ApplyProximalGradientDescent': (_179, _136, _138, 0),
    'ApplyRMSProp': (_180, _136, _138, 0),
    'ApproxTopK': (_96, _183, _192, 0),
    'ApproximateEqual': (_22, _194, _196, 0),
    'ArgMax': (_198, _200, _207, 0),
    'ArgMin': (_198, _200, _209, 0),
    'AsString': (_96, _211, _219, 0),
    'Asin': (_4, _6, _21, 0),
    'Asinh': (_4, _6, _21, 0),
    'Assert': (_222, (), _225, 0),
    'Assign': (_228, _230, _233, 0),
    'AssignAdd': (_228, _230, _138, 0),
    'AssignAddVariableOp': (_236, (), _238, 0),
    'AssignSub': (_228, _230, _138, 0),
    'AssignSubVariableOp': (_236, (), _238, 0),
    'AssignVariableOp': (_236, (), _240, 0),
    'Atan': (_4, _6, _21, 0),
    'Atan2': (_241, _24, _244, 0),
    'Atanh': (_4, _6, _21, 0),
    'AudioSpectrogram': (_246, _248, _252, 0),
    'AvgPool': (_253, _58, _262, 0),
    'AvgPool3D': (_96, _58, _267, 0),
    'BandedTriangularSolve': (_270, _58, _275, 0),
    'Batch': (_277, _281, _289, 0),
    'BatchCholesky': (_96, _58, _292, 13),
    'BatchFFT': (_294, _296, (), 15),
    'BatchFFT2D': (_294, _296, (), 15),
    'BatchFFT3D': (_294, _296, (), 15),
    'BatchFunction': (_299, _301, _320, 0),
    'BatchIFFT': (_294, _296, (), 15),
    'BatchIFFT2D': (_294, _296, (), 15),
    'BatchIFFT3D': (_294, _296, (), 15),
    'BatchMatMul': (_22, _58, _327, 0),
    'BatchMatMulV2': (_22, _58, _330, 0),
    'BatchMatMulV3': (_333, _98, _339, 0),
    'BatchMatrixBandPart': (_342, _344, _345, 14),
    'BatchMatrixDeterminant': (_96, _58, _348, 13),
    'BatchMatrixDiag': (_350, _58, _345, 14),
    'BatchMatrixDiagPart': (_96, _350, _345, 14),
    'BatchMatrixInverse': (_96, _58, _351, 13),
    'BatchMatrixSetDiag': (_352, _58, _345, 14),
    'BatchMatrixSolve': (_270, _58, _351, 13),
    'BatchMatrixSolveLs': (_354, _58, _356, 13),
    'BatchMatrixTriangularSolve': (_270, _58, _357, 13),
    'BatchNormWithGlobalNormalization': (_362, _364, _367, 9),
    'BatchSelfAdjointEig': (_96, _58, _292, 11),
    'BatchSelfAdjointEigV2': (_96, _369, _371, 13),
    'BatchSvd': (_96, _374, _379, 13),
    'BatchToSpace': (_381, _58, _383, 0),
    'BatchToSpaceND': (_386, _58, _389, 0),
    'BesselI0': (_4, _6, _244, 0),
    'BesselI0e': (_4, _6, _244, 0),
    'BesselI1': (_4, _6, _244, 0),
    'BesselI1e': (_4, _6, _244, 0),
    'BesselJ0': (_4, _6, _244, 0),
    'BesselJ1': (_4, _6, _244, 0),
    'BesselK0': (_4, _6, _244, 0),
    'BesselK0e': (_4, _6, _244, 0),
    'BesselK1': (_4, _6, _244, 0),
    'BesselK1e': (_4, _6, _244, 0),
    'BesselY0': (_4, _6, _244, 0),
    'BesselY1': (_4, _6, _244, 0),
    'Betainc': (_392, _24, _394, 0),
    'BiasAdd': (_396, _58, _397, 0),
    'BiasAddV1': (_396, _58, _398, 0),
    'Bincount': (_402, _404, _407, 0),
    'Bitcast': (_96, _409, _413, 0),
    'BitwiseAnd': (_22, _24, _416, 0),
    'BitwiseOr': (_22, _24, _416, 0),
    'BitwiseXor': (_22, _24, _416, 0),
    'BlockLSTM': (_424, _432, _437, 0),
    'BlockLSTMV2': (_424, _432, _439, 0),
    'BroadcastArgs': (_442, _444, _446, 0),
    'BroadcastGradientArgs': (_442, _448, _446, 0),
    'BroadcastTo': (_450, _58, _451, 0),
    'Bucketize': (_96, _453, _455, 0),
    'CSRSparseMatrixComponents': (_458, _462, _464, 0),
    'CSRSparseMatrixToDense': (_466, _468, _464, 0),
    'CSRSparseMatrixToSparseTensor': (_470, _473, _464, 0),
    'CTCBeamSearchDecoder': (_476, _481, _486, 0),
    'CTCGreedyDecoder': (_476, _490, _493, 0),
    'CTCLoss': (_496, _499, _503, 0),
    'CTCLossV2': (_505, _508, _509, 0),
    'Case': (_512, _98, _517, 0),
    'Cast': (_519, _521, _525, 0),
    'Ceil': (_4, _6, _244, 0),
    'CheckNumerics': (_527, _58, _529, 0),
    'CheckNumericsV2': (_527, _58, _529, 0),
    'CheckPinned': (_527, _58, _345, 0),
    'Cholesky': (_96, _58, _530, 0),
    'ClipByValue': (_533, _58, _398, 0),
    'CombinedNonMaxSuppression': (_540, _545, _548, 0),
    'Complex': (_551, _553, _555, 0),
    'ComplexAbs': (_4, _557, _103, 0),
    'CompositeTensorVariantFromComponents': (_559, _561, _564, 0),
    'CompositeTensorVariantToComponents': (_561, _559, _564, 0),
    'CompressElement': (_566, _568, _570, 0),
    'ComputeAccidentalHits': (_571, _574, _576, 0),
    'ComputeBatchSize': (_578, _580, (), 0),
    'Concat': (_583, _58, _585, 0),
    'ConcatOffset': (_587, _589, _591, 0),
    'ConcatV2': (_593, _58, _594, 0),
    'Conj': (_96, _58, _597, 0),
    'ConjugateTranspose': (_599, _6, _601, 0),
    'Const': ((), _603, _605, 0),
    'ConsumeMutexLock': (_607, (), (), 0),
    'ControlTrigger': ((), (), (), 0),
    'Conv': (_609, _58, _621, 0),
    'Conv2D': (_609, _58, _625, 0),
    'Conv2DBackpropFilter': (_628, _58, _629, 0),
    'Conv2DBackpropFilterV2': (_630, _58, _629, 0),
    'Conv2DBackpropInput': (_632, _58, _625, 0),
    'Conv2DBackpropInputV2': (_630, _58, _625, 0),
    'Conv3D': (_609, _58, _635, 0),
    'Conv3DBackpropFilter': (_630, _58, _638, 10),
    'Conv3DBackpropFilterV2': (_628, _58, _635, 0),
    'Conv3DBackpropInput': (_630, _58, _638, 10),
    'Conv3DBackpropInputV2': (_640, _58, _642, 0),
    'ConvertToCooTensor': (_645, _649, _652, 0),
    'ConvertToListOfSparseCoreCooTensors': (_645, _656, _663, 0),
    'ConvertToSparseCoreCsrWrappedCooTensor': (_669, _677, _686, 0),
    'Copy': (_96, _58, _689, 0),
    'CopyHost': (_96, _58, _689, 0),
    'Cos': (_4, _6, _21, 0),
    'Cosh': (_4, _6, _21, 0),
    'CountUpTo': (_690, _58, _693, 0),
    'CropAndResize': (_697, _699, _705, 0),
    'CropAndResizeGradBoxes': (_707, _52, _710, 0),
    'CropAndResizeGradImage': (_712, _58, _715, 0),
    'Cross': (_716, _718, _721, 0),
    'CrossReplicaSum': (_89, _58, _724, 0),
    'CudnnRNN': (_728, _732, _741, 0),
    'CudnnRNNBackprop': (_745, _750, _751, 0),
    'CudnnRNNBackpropV2': (_753, _750, _751, 0),
    'CudnnRNNBackpropV3': (_755, _750, _758, 0),
    'CudnnRNNCanonicalToParams': (_764, _765, _767, 0),
    'CudnnRNNCanonicalToParamsV2': (_770, _765, _773, 0),
    'CudnnRNNParamsSize': (_774, _776, _778, 0),
    'CudnnRNNParamsToCanonical': (_779, _780, _767, 0),
    'CudnnRNNParamsToCanonicalV2': (_779, _781, _773, 0),
    'CudnnRNNV2': (_728, _782, _741, 0),
    'CudnnRNNV3': (_783, _782, _784, 0),
    'Cumprod': (_785, _787, _790, 0),
    'Cumsum': (_785, _787, _790, 0),
    'CumulativeLogsumexp': (_785, _787, _791, 0),
    'DataFormatDimMap': (_4, _6, _794, 0),
    'DataFormatVecPermute': (_4, _6, _794, 0),
    'Dawsn': (_4, _6, _244, 0),
    'DecodeAndCropJpeg': (_797, _799, _806, 0),
    'DecodeBase64': (_808, _211, (), 0),
    'DecodeBmp': (_809, _799, _810, 0),
    'DecodeCSV': (_813, _815, _822, 0),
    'DecodeCompressed': (_824, _211, _826, 0),
    'DecodeGif': (_809, _799, (), 0),
    'DecodeImage': (_809, _828, _832, 0),
    'DecodeJSONExample': (_834, _836, (), 0),
    'DecodeJpeg': (_809, _799, _806, 0),
    'DecodeJxl': (_809, _828, _839, 0),
    'DecodePaddedRaw': (_842, _844, _848, 0),
    'DecodePng': (_809, _828, _851, 0),
    'DecodeProtoV2': (_824, _854, _861, 0),
    'DecodeRaw': (_824, _844, _864, 0),
    'DecodeWav': (_809, _867, _870, 0),
    'DecodeWebP': (_809, _828, _839, 0),
    'DeepCopy': (_4, _6, _345, 0),
    'DeleteMemoryCache': (_111, (), (), 0),
    'DeleteRandomSeedGenerator': (_111, (), (), 0),
    'DeleteSeedGenerator': (_111, (), (), 0),
    'DeleteSessionTensor': (_872, (), (), 0),
    'DenseBincount': (_875, _58, _878, 0),
    'DenseCountSparseOutput': (_880, _884, _889, 0),
    'DenseToCSRSparseMatrix': (_891, _893, _348, 0),
    'DenseToDenseSetOperation': (_896, _900, _905, 0),
    'DenseToSparseSetOperation': (_909, _900, _905, 0),
    'DepthToSpace': (_96, _58, _912, 0),
    'DepthwiseConv2dNative': (_609, _58, _913, 0),
    'DepthwiseConv2dNativeBackpropFilter': (_628, _58, _913, 0),
    'DepthwiseConv2dNativeBackpropInput': (_632, _58, _913, 0),
    'Dequantize': (_916, _603, _925, 0),
    'DeserializeManySparse': (_927, _929, _238, 0),
    'DeserializeSparse': (_931, _929, _934, 0),
    'DestroyResourceOp': (_935, (), _937, 0),
    'DestroyTemporaryVariable': (_690, _253, _939, 0),
    'DeviceIndex': ((), _940, _942, 0),
    'Diag': (_350, _58, _943, 0),
    'DiagPart': (_96, _350, _943, 0),
    'Digamma': (_4, _6, _244, 0),
    'Dilation2D': (_609, _58, _945, 0),
    'Dilation2DBackpropFilter': (_630, _947, _945, 0),
    'Dilation2DBackpropInput': (_630, _949, _945, 0),
    'DisableCopyOnRead': (_935, (), (), 0),
    'DistributedSave': (_953, (), _955, 0),
    'Div': (_22, _24, _958, 0),
    'DivNoNan': (_22, _24, _961, 0),
    'DrawBoundingBoxes': (_962, _58, _965, 0),
    'DrawBoundingBoxesV2': (_967, _58, _965, 0),
    'DummyIterationCounter': ((), _968, (), 0),
    'DummyMemoryCache': ((), _968, (), 0),
    'DummySeedGenerator': ((), _968, (), 0),
    'DynamicPartition': (_970, _972, _974, 0),
    'DynamicStitch': (_977, _979, _980, 0),
    'EagerPyFunc': (_981, _98, _984, 0),
    'EditDistance': (_991, _52, _993, 0),
    'Eig': (_96, _996, _998, 0),
    'Einsum': (_11, _58, _1000, 0),
    'Elu': (_1002, _1004, _1005, 0),
    'Empty': (_1007, _603, _1009, 0),
    'EmptyTensorList': (_1012, _1014, _1017, 0),
    'EmptyTensorMap': ((), _1014, (), 0),
    'EncodeBase64': (_808, _211, _1019, 0),
    'EncodeJpeg': (_799, _809, _1031, 0),
    'EncodeJpegVariableQuality': (_1034, _809, (), 0),
    'EncodePng': (_1035, _809, _1038, 0),
    'EncodeProto': (_1040, _824, _1042, 0),
    'EncodeWav': (_867, _809, (), 0),
    'EnsureShape': (_96, _58, _1043, 0),
    'Enter': (_1044, _58, _1048, 0),
    'Equal': (_22, _194, _1050, 0),
    'Erf': (_4, _6, _244, 0),
    'Erfc': (_4, _6, _244, 0),
    'Erfinv': (_4, _6, _244, 0),
    'EuclideanNorm': (_1051, _58, _1052, 0),
    'Exit': (_1044, _58, _345, 0),
    'Exp': (_4, _6, _21, 0),
    'ExpandDims': (_1054, _58, _1056, 0),
    'ExperimentalStatsAggregatorHandle': ((), _968, _1057, 0),
    'ExperimentalThreadPoolHandle': ((), _968, _1061, 0),
    'Expint': (_4, _6, _244, 0),
    'Expm1': (_4, _6, _21, 0),
    'ExtractGlimpse': (_1063, _1065, _1070, 0),
    'ExtractGlimpseV2': (_1063, _1065, _1070, 0),
    'ExtractImagePatches': (_1071, _1073, _1077, 0),
    'ExtractJpegShape': (_809, _1079, _1081, 0),
    'ExtractVolumePatches': (_96, _1073, _1083, 0),
    'FFT': (_1085, _1087, _1089, 0),
    'FFT2D': (_1085, _1087, _1089, 0),
    'FFT3D': (_1085, _1087, _1089, 0),
    'FFTND': (_1092, _1087, _1089, 0),
    'Fact': ((), _1094, (), 0),
    'FakeParam': ((), _603, _1095, 0),
    'FakeQuantWithMinMaxArgs': (_1096, _1098, _1102, 0),
    'FakeQuantWithMinMaxArgsGradient': (_1104, _1106, _1102, 0),
    'FakeQuantWithMinMaxVars': (_1109, _1098, _1110, 0),
    'FakeQuantWithMinMaxVarsGradient': (_1111, _1115, _1110, 0),
    'FakeQuantWithMinMaxVarsPerChannel': (_1109, _1098, _1110, 0),
    'FakeQuantWithMinMaxVarsPerChannelGradient': (_1111, _1115, _1110, 0),
    'FileSystemSetConfiguration': (_1119, (), (), 0),
    'Fill': (_1121, _58, _1123, 0),
    'Fingerprint': (_1125, _1127, _345, 0),
    'FixedUnigramCandidateSampler': (_76, _80, _1135, 0),
    'Floor': (_4, _6, _244, 0),
    'FloorDiv': (_22, _24, _958, 0),
    'FloorMod': (_22, _24, _1138, 0),
    'For': (_1142, _58, _1145, 0),
    'FractionalAvgPool': (_253, _1148, _1155, 0),
    'FractionalMaxPool': (_253, _1148, _1155, 0),
    'FresnelCos': (_4, _6, _244, 0),
    'FresnelSin': (_4, _6, _244, 0),
    'FusedBatchNorm': (_1160, _1165, _1170, 0),
    'FusedBatchNormV2': (_1175, _1180, _1182, 0),
    'FusedBatchNormV3': (_1175, _1184, _1188, 0),
    'FusedPadConv2D': (_1190, _58, _1193, 0),
    'FusedResizeAndPadConv2D': (_1194, _58, _1196, 0),
    'GRUBlockCell': (_1201, _1204, _1205, 0),
    'Gather': (_1208, _1210, _1213, 0),
    'GatherNd': (_1208, _1210, _1216, 0),
    'GatherV2': (_1218, _1210, _1221, 0),
    'GenerateBoundingBoxProposals': (_1228, _1231, _1233, 0),
    'GenerateVocabRemapping': (_1236, _1239, _1243, 0),
    'GetElementAtIndex': (_1245, _1247, _1250, 0),
    'GetMinibatchSplitsWithPhysicalReplica': (_1252, _1258, _1260, 0),
    'GetMinibatchesInCsrWithPhysicalReplica': (_1261, _1263, _1265, 0),
    'GetOptions': (_578, _1267, (), 0),
    'GetSessionHandle': (_253, _872, _345, 0),
    'GetSessionHandleV2': (_253, _968, _345, 0),
    'GetSessionTensor': (_872, _1268, _238, 0),
    'GetStatsFromListOfSparseCoreCooTensors': (_1272, _1275, _1278, 0),
    'GlobalIterId': ((), _1280, (), 0),
    'Greater': (_22, _194, _721, 0),
    'GreaterEqual': (_22, _194, _721, 0),
    'GuaranteeConst': (_96, _58, _345, 0),
    'HSVToRGB': (_1071, _58, _1282, 0),
    'HashTable': ((), _1284, _1286, 0),
    'HashTableV2': ((), _105, _1286, 0),
    'HistogramFixedWidth': (_1289, _1291, _1293, 0),
    'HostConst': ((), _603, _605, 0),
    'IFFT': (_1085, _1087, _1089, 0),
    'IFFT2D': (_1085, _1087, _1089, 0),
    'IFFT3D': (_1085, _1087, _1089, 0),
    'IFFTND': (_1092, _1087, _1089, 0),
    'IRFFT': (_1294, _1296, _1298, 0),
    'IRFFT2D': (_1294, _1296, _1298, 0),
    'IRFFT3D': (_1294, _1296, _1298, 0),
    'IRFFTND': (_1092, _1296, _1298, 0),
    'Identity': (_96, _58, _345, 0),
    'IdentityN': (_96, _58, _1299, 0),
    'If': (_1301, _98, _1305, 0),
    'Igamma': (_1306, _24, _244, 0),
    'IgammaGradA': (_1306, _24, _394, 0),
    'Igammac': (_1306, _24, _244, 0),
    'Imag': (_96, _98, _103, 0),
    'ImageProjectiveTransformV2': (_1310, _1312, _1317, 0),
    'ImageProjectiveTransformV3': (_1319, _1312, _1317, 0),
    'ImmutableConst': ((), _1321, _1323, 0),
    'ImportEvent': (_1326, (), (), 0),
    'InTopK': (_1329, _1331, _1333, 0),
    'InTopKV2': (_1335, _1331, _446, 0),
    'InitializeTable': (_1338, (), _1341, 0),
    'InitializeTableFromTextFile': (_1343, (), _1349, 0),
    'InitializeTableFromTextFileV2': (_1350, (), _1349, 0),
    'InitializeTableV2': (_1351, (), _1341, 0),
    'InplaceAdd': (_1353, _6, _345, 0),
    'InplaceSub': (_1353, _6, _345, 0),
    'InplaceUpdate': (_1353, _6, _345, 0),
    'Inv': (_4, _6, _1356, 0),
    'Invert': (_4, _6, _416, 0),
    'InvertPermutation': (_4, _6, _446, 0),
    'IsFinite': (_4, _1358, _244, 0),
    'IsInf': (_4, _1358, _244, 0),
    'IsNan': (_4, _1358, _244, 0),
    'IsVariableInitialized': (_1360, _1362, _238, 0),
    'IsotonicRegression': (_96, _1365, _1367, 0),
    'KMC2ChainInitialization': (_1369, _1370, (), 0),
    'KmeansPlusPlusInitialization': (_1374, _1376, (), 0),
    'L2Loss': (_1377, _58, _1005, 0),
    'LRN': (_96, _58, _1383, 0),
    'LSTMBlockCell': (_1384, _432, _437, 0),
    'LeakyRelu': (_1002, _1004, _1386, 0),
    'LearnedUnigramCandidateSampler': (_76, _80, _1387, 0),
    'LeftShift': (_22, _24, _416, 0),
    'Less': (_22, _194, _721, 0),
    'LessEqual': (_22, _194, _721, 0),
    'Lgamma': (_4, _6, _244, 0),
    'LinSpace': (_1391, _58, _1392, 0),
    'ListDiff': (_22, _1394, _1396, 0),
    'LoadAndRemapMatrix': (_1402, _1404, _1408, 0),
    'Log': (_4, _6, _21, 0),
    'Log1p': (_4, _6, _21, 0),
    'LogMatrixDeterminant': (_96, _1411, _1414, 0),
    'LogSoftmax': (_1416, _1418, _1005, 0),
    'LogUniformCandidateSampler': (_76, _80, _1387, 0),
    'LogicalAnd': (_1420, _194, (), 0),
    'LogicalNot': (_1421, _1358, (), 0),
    'LogicalOr': (_1420, _194, (), 0),
    'LookupTableExport': (_1284, _1424, _1427, 0),
    'LookupTableExportV2': (_105, _1424, _1427, 0),
    'LookupTableFind': (_1430, _1432, _1435, 0),
    'LookupTableFindV2': (_1436, _1432, _1435, 0),
    'LookupTableImport': (_1437, (), _1435, 0),
    'LookupTableImportV2': (_1438, (), _1435, 0),
    'LookupTableInsert': (_1437, (), _1435, 0),
    'LookupTableInsertV2': (_1438, (), _1435, 0),
    'LookupTableRemoveV2': (_1439, (), _1440, 0),
    'LookupTableSize': (_1284, _1442, (), 0),
    'LookupTableSizeV2': (_105, _1442, (), 0),
    'LoopCond': (_1443, _70, (), 0),
    'LowerBound': (_1445, _844, _1447, 0),
    'Lu': (_96, _1450, _1452, 0),
    'MapClear': ((), (), _1456, 0),
    'MapDefun': (_1459, _1461, _1464, 0),
    'MapIncompleteSize': ((), _1465, _1456, 0),
    'MapPeek': (_1467, _1469, _1471, 0),
    'MapSize': ((), _1465, _1456, 0),
    'MapUnstage': (_1467, _1469, _1471, 0),
    'MapUnstageNoKey': (_1472, _1473, _1471, 0),
    'MatMul': (_716, _718, _1480, 0),
    'MatchingFiles': (_1482, _1484, (), 0),
    'MatrixBandPart': (_1487, _344, _1489, 0),
    'MatrixDeterminant': (_96, _58, _1414, 0),
    'MatrixDiag': (_350, _58, _345, 0),
    'MatrixDiagPart': (_96, _350, _345, 0),
    'MatrixDiagPartV2': (_1492, _350, _345, 0),
    'MatrixDiagPartV3': (_1492, _350, _1495, 0),
    'MatrixDiagV2': (_1498, _58, _345, 0),
    'MatrixDiagV3': (_1498, _58, _1495, 0),
    'MatrixExponential': (_96, _58, _530, 27),
    'MatrixInverse': (_96, _58, _1499, 0),
    'MatrixLogarithm': (_96, _58, _1501, 0),
    'MatrixSetDiag': (_352, _58, _345, 0),
    'MatrixSetDiagV2': (_1502, _58, _345, 0),
    'MatrixSetDiagV3': (_1502, _58, _1495, 0),
    'MatrixSolve': (_270, _58, _1499, 0),
    'MatrixSolveLs': (_354, _58, _1503, 0),
    'MatrixSquareRoot': (_96, _58, _530, 0),
    'MatrixTriangularSolve': (_270, _58, _1506, 0),
    'Max': (_1051, _58, _1509, 0),
    'MaxPool': (_96, _58, _1512, 0),
    'MaxPool3D': (_96, _58, _1513, 0),
    'MaxPoolGradGradWithArgmax': (_1515, _58, _1518, 0),
    'MaxPoolGradWithArgmax': (_1515, _58, _1518, 0),
    'MaxPoolV2': (_1521, _58, _1522, 0),
    'MaxPoolWithArgmax': (_96, _1523, _1525, 0),
    'Maximum': (_22, _24, _1528, 0),
    'Mean': (_1051, _58, _1052, 0),
    'Merge': (_11, _1530, _1531, 0),
    'MergeV2Checkpoints': (_1534, (), _1537, 0),
    'Mfcc': (_1538, _52, _1543, 0),
    'Min': (_1051, _58, _1509, 0),
    'Minimum': (_22, _24, _1528, 0),
    'MirrorPad': (_1545, _58, _1547, 0),
    'Mod': (_22, _24, _1550, 0),
    'Mul': (_22, _24, _958, 0),
    'MulNoNan': (_22, _24, _21, 0),
    'Multinomial': (_1552, _1553, _1555, 0),
    'MutableDenseHashTable': (_1556, _1284, _1557, 0),
    'MutableDenseHashTableV2': (_114, _105, _1557, 0),
    'MutableHashTable': ((), _1284, _1286, 0),
    'MutableHashTableOfTensors': ((), _1284, _1558, 0),
    'MutableHashTableOfTensorsV2': ((), _105, _1558, 0),
    'MutableHashTableV2': ((), _105, _1286, 0),
    'MutexLock': (_1560, _607, (), 0),
    'MutexV2': ((), _935, _1057, 0),
    'Ndtri': (_4, _6, _244, 0),
    'NearestNeighbors': (_1563, _1566, (), 0),
    'Neg': (_4, _6, _1356, 0),
    'NextAfter': (_1569, _58, _1571, 0),
    'NextIteration': (_1044, _58, _345, 0),
    'NoOp': ((), (), (), 0),
    'NonDeterministicInts': (_1573, _603, _1576, 0),
    'NonMaxSuppression': (_1578, _1580, _1582, 0),
    'NonMaxSuppressionV2': (_1586, _1580, _1588, 0),
    'NonMaxSuppressionV3': (_1590, _1580, _1588, 0),
    'NonMaxSuppressionV4': (_1590, _1592, _1594, 0),
    'NonMaxSuppressionV5': (_1598, _1600, _1601, 0),
    'NonMaxSuppressionWithOverlaps': (_1604, _1580, (), 0),
    'NotEqual': (_22, _194, _1050, 0),
    'NthElement': (_1606, _1607, _1608, 0),
    'OneHot': (_1613, _58, _1616, 0),
    'OnesLike': (_4, _6, _1619, 0),
    'OptionalFromValue': (_1621, _1623, _1625, 0),
    'OptionalGetValue': (_1623, _1247, _1250, 0),
    'OptionalHasValue': (_1623, _1627, (), 0),
    'OptionalNone': ((), _1623, (), 0),
    'OrderedMapClear': ((), (), _1456, 0),
    'OrderedMapIncompleteSize': ((), _1465, _1456, 0),
    'OrderedMapPeek': (_1467, _1469, _1471, 0),
    'OrderedMapSize': ((), _1465, _1456, 0),
    'OrderedMapUnstage': (_1467, _1469, _1471, 0),
    'OrderedMapUnstageNoKey': (_1472, _1473, _1471, 0),
    'Pack': (_1628, _58, _1630, 0),
    'Pad': (_1545, _58, _1631, 0),
    'PadV2': (_1633, _58, _1631, 0),
    'ParallelConcat': (_1628, _58, _1634, 0),
    'ParallelDynamicStitch': (_977, _979, _980, 0),
    'ParameterizedTruncatedNormal': (_1640, _603, _1642, 0),
    'ParseExample': (_1648, _1653, _1660, 0),
    'ParseExampleV2': (_1664, _1669, _1673, 0),
    'ParseSequenceExample': (_1676, _1686, _1702, 0),
    'ParseSequenceExampleV2': (_1710, _1716, _1721, 0),
    'ParseSingleExample': (_1722, _1723, _1726, 0),
    'ParseSingleSequenceExample': (_1732, _1733, _1734, 0),
    'ParseTensor': (_1735, _844, _1737, 0),
    'PartitionedCall': (_1739, _98, _1743, 0),
    'Placeholder': ((), _603, _1745, 0),
    'PlaceholderV2': ((), _603, _1095, 23),
    'PlaceholderWithDefault': (_1747, _603, _1095, 0),
    'Polygamma': (_1306, _24, _394, 0),
    'PopulationCount': (_4, _1749, _416, 0),
    'Pow': (_22, _24, _1752, 0),
    'Prelinearize': (_1747, _1754, _1757, 0),
    'PrelinearizeTuple': (_1759, _1754, _1762, 0),
    'PreventGradient': (_96, _58, _1764, 0),
    'Print': (_1766, _58, _1769, 0),
    'PrintV2': (_808, (), _1772, 0),
    'Prod': (_1051, _58, _1052, 0),
    'PyFunc': (_981, _98, _1773, 0),
    'PyFuncStateless': (_981, _98, _1773, 0),
    'Qr': (_96, _1775, _1776, 0),
    'QuantizeAndDequantize': (_96, _58, _1781, 22),
    'QuantizeAndDequantizeV2': (_1784, _58, _1787, 0),
    'QuantizeAndDequantizeV3': (_1789, _58, _1791, 0),
    'QuantizeAndDequantizeV4': (_1784, _58, _1787, 0),
    'QuantizeDownAndShrinkRange': (_1795, _1798, _1801, 0),
    'QuantizeV2': (_1802, _1803, _1807, 0),
    'QuantizedAdd': (_1814, _1818, _1822, 0),
    'QuantizedAvgPool': (_1825, _1828, _1830, 0),
    'QuantizedBatchNormWithGlobalNormalization': (_1846, _1850, _1851, 0),
    'QuantizedBiasAdd': (_1856, _1859, _1860, 0),
    'QuantizedConcat': (_1863, _1803, _585, 0),
    'QuantizedConv2D': (_1867, _1868, _1871, 0),
    'QuantizedConv2DAndRelu': (_1867, _1868, _1873, 0),
    'QuantizedConv2DAndReluAndRequantize': (_1876, _1868, _1878, 0),
    'QuantizedConv2DAndRequantize': (_1876, _1868, _1880, 0),
    'QuantizedConv2DPerChannel': (_1867, _1868, _1871, 0),
    'QuantizedConv2DWithBias': (_1882, _1868, _1873, 0),
    'QuantizedConv2DWithBiasAndRelu': (_1882, _1868, _1873, 0),
    'QuantizedConv2DWithBiasAndReluAndRequantize': (_1884, _1868, _1887, 0),
    'QuantizedConv2DWithBiasAndRequantize': (_1884, _1868, _1888, 0),
    'QuantizedConv2DWithBiasSignedSumAndReluAndRequantize': (_1892, _1868, _1894, 0),
    'QuantizedConv2DWithBiasSumAndRelu': (_1896, _1868, _1873, 0),
    'QuantizedConv2DWithBiasSumAndReluAndRequantize': (_1892, _1868, _1894, 0),
    'QuantizedDepthwiseConv2D': (_1867, _1868, _1871, 0),
    'QuantizedDepthwiseConv2DWithBias': (_1882, _1868, _1871, 0),
    'QuantizedDepthwiseConv2DWithBiasAndRelu': (_1882, _1868, _1873, 0),
    'QuantizedDepthwiseConv2DWithBiasAndReluAndRequantize': (_1884, _1868, _1887, 0),
    'QuantizedInstanceNorm': (_1899, _1902, _1908, 0),
    'QuantizedMatMul': (_1915, _1917, _1919, 0),
    'QuantizedMatMulWithBias': (_1920, _1917, _1923, 0),
    'QuantizedMatMulWithBiasAndDequantize': (_1924, _1925, _1927, 0),
    'QuantizedMatMulWithBiasAndRelu': (_1928, _1917, _1929, 0),
    'QuantizedMatMulWithBiasAndReluAndRequantize': (_1924, _1917, _1931, 0),
    'QuantizedMatMulWithBiasAndRequantize': (_1924, _1917, _1931, 0),
    'QuantizedMaxPool': (_1825, _1828, _1830, 0),
    'QuantizedMul': (_1814, _1818, _1822, 0),
    'QuantizedRelu': (_1935, _1939, _1940, 0),
    'QuantizedRelu6': (_1935, _1939, _1940, 0),
    'QuantizedReluX': (_1941, _1939, _1940, 0),
    'QuantizedReshape': (_1943, _1803, _1944, 0),
    'QuantizedResizeBilinear': (_1945, _1949, _1954, 0),
    'RFFT': (_1956, _1087, _1298, 0),
    'RFFT2D': (_1956, _1087, _1298, 0),
    'RFFT3D': (_1956, _1087, _1298, 0),
    'RFFTND': (_1957, _1087, _1298, 0),
    'RGBToHSV': (_1071, _58, _1282, 0),
    'RaggedBincount': (_1959, _58, _878, 0),
    'RaggedCountSparseOutput': (_1960, _884, _889, 0),
    'RaggedCross': (_1966, _1969, _1981, 0),
    'RaggedFillEmptyRows': (_1985, _1990, _345, 0),
    'RaggedGather': (_1993, _1996, _2000, 0),
    'RaggedRange': (_2004, _2007, _2010, 0),
    'RaggedTensorFromVariant': (_2012, _2014, _2017, 0),
    'RaggedTensorToSparse': (_2019, _2021, _2023, 0),
    'RaggedTensorToTensor': (_2025, _364, _2031, 0),
    'RaggedTensorToVariant': (_2033, _2012, _2036, 0),
    'RaggedTensorToVariantGradient': (_2040, _2042, _2043, 0),
    'RandomCrop': (_2044, _58, _2045, 8),
    'RandomGamma': (_2047, _58, _2048, 0),
    'RandomIndexShuffle': (_2052, _603, _2057, 0),
    'RandomPoisson': (_2059, _603, _2061, 25),
    'RandomPoissonV2': (_2063, _603, _2067, 0),
    'RandomShuffle': (_253, _58, _2068, 0),
    'RandomStandardNormal': (_2069, _603, _1642, 0),
    'RandomUniform': (_2069, _603, _1642, 0),
    'RandomUniformInt': (_2072, _98, _2074, 0),
    'Range': (_2078, _2080, _2083, 0),
    'Rank': (_96, _453, _345, 0),
    'ReadFile': (_2084, _809, (), 0),
    'ReadVariableOp': (_935, _1268, _238, 0),
    'Real': (_96, _98, _103, 0),
    'RealDiv': (_22, _24, _958, 0),
    'Reciprocal': (_4, _6, _1356, 0),
    'RecordInput': ((), _2085, _2092, 0),
    'Recv': ((), _2094, _2101, 0),
    'ReduceJoin': (_2104, _211, _2106, 0),
    'RefEnter': (_2108, _2110, _1048, 0),
    'RefExit': (_2108, _2110, _345, 0),
    'RefIdentity': (_2112, _2110, _345, 0),
    'RefMerge': (_2114, _2115, _1531, 0),
    'RefNextIteration': (_2108, _2110, _345, 0),
    'RefSelect': (_2116, _2110, _1531, 0),
    'RefSwitch': (_2118, _2121, _345, 0),
    'RegexFullMatch': (_2122, _70, (), 0),
    'RegexReplace': (_2124, _211, _2126, 0),
    'Relu': (_1002, _1004, _2129, 0),
    'Relu6': (_1002, _1004, _721, 0),
    'RemoteCall': (_2131, _98, _2132, 0),
    'RequantizationRange': (_1795, _2133, _2134, 0),
    'RequantizationRangePerChannel': (_2135, _2133, _2138, 0),
    'Requantize': (_2141, _1798, _1801, 0),
    'RequantizePerChannel': (_2142, _1798, _2143, 0),
    'Reshape': (_2144, _58, _1944, 0),
    'ResizeArea': (_2145, _2147, _2150, 0),
    'ResizeBicubic': (_2145, _2147, _2151, 0),
    'ResizeBilinear': (_2145, _2147, _2154, 0),
    'ResizeNearestNeighbor': (_2145, _2155, _2151, 0),
    'ResourceCountUpTo': (_935, _58, _693, 0),
    'ResourceGather': (_2156, _603, _2157, 0),
    'ResourceGatherNd': (_2156, _603, _2158, 0),
    'ResourceScatterAdd': (_2160, (), _2162, 0),
    'ResourceScatterDiv': (_2160, (), _2162, 0),
    'ResourceScatterMax': (_2160, (), _2162, 0),
    'ResourceScatterMin': (_2160, (), _2162, 0),
    'ResourceScatterMul': (_2160, (), _2162, 0),
    'ResourceScatterNdAdd': (_2165, (), _2166, 0),
    'ResourceScatterNdMax': (_2165, (), _2166, 0),
    'ResourceScatterNdMin': (_2165, (), _2166, 0),
    'ResourceScatterNdSub': (_2165, (), _2166, 0),
    'ResourceScatterNdUpdate': (_2165, (), _2166, 0),
    'ResourceScatterSub': (_2160, (), _2162, 0),
    'ResourceScatterUpdate': (_2160, (), _2158, 0),
    'ResourceStridedSliceAssign': (_2170, (), _2177, 0),
    'Restore': (_2180, _2182, _2185, 0),
    'RestoreSlice': (_2187, _2182, _2185, 0),
    'RestoreV2': (_2191, _2193, _2194, 0),
    'Reverse': (_2196, _58, _2199, 0),
    'ReverseSequence': (_2201, _58, _2205, 0),
    'ReverseV2': (_2206, _58, _2209, 0),
    'RightShift': (_22, _24, _416, 0),
    'Rint': (_4, _6, _244, 0),
    'RngReadAndSkip': (_2212, _2214, (), 0),
    'RngSkip': (_2217, (), (), 0),
    'Roll': (_2219, _58, _2221, 0),
    'Round': (_4, _6, _1356, 0),
    'Rsqrt': (_4, _6, _21, 0),
    'SampleDistortedBoundingBox': (_2224, _2228, _2238, 0),
    'SampleDistortedBoundingBoxV2': (_2240, _2228, _2241, 0),
    'Save': (_2242, (), _1299, 0),
    'SaveSlices': (_2244, (), _1299, 0),
    'SaveV2': (_2245, (), _2194, 0),
    'ScaleAndTranslate': (_2247, _2147, _2252, 0),
    'ScatterAdd': (_2253, _230, _2254, 0),
    'ScatterDiv': (_2253, _230, _2254, 0),
    'ScatterMax': (_2253, _230, _2257, 0),
    'ScatterMin': (_2253, _230, _2257, 0),
    'ScatterMul': (_2253, _230, _2254, 0),
    'ScatterNd': (_2259, _58, _2260, 0),
    'ScatterNdAdd': (_2253, _230, _2261, 0),
    'ScatterNdMax': (_2253, _230, _2261, 0),
    'ScatterNdMin': (_2253, _230, _2261, 0),
    'ScatterNdNonAliasingAdd': (_2262, _58, _2263, 0),
    'ScatterNdSub': (_2253, _230, _2261, 0),
    'ScatterNdUpdate': (_2253, _230, _2166, 0),
    'ScatterSub': (_2253, _230, _2254, 0),
    'ScatterUpdate': (_2253, _230, _2264, 0),
    'SegmentMax': (_2266, _58, _2267, 0),
    'SegmentMaxV2': (_2269, _58, _2271, 0),
    'SegmentMean': (_2266, _58, _2272, 0),
    'SegmentMin': (_2266, _58, _2267, 0),
    'SegmentMinV2': (_2269, _58, _2271, 0),
    'SegmentProd': (_2266, _58, _2272, 0),
    'SegmentProdV2': (_2269, _58, _2273, 0),
    'SegmentSum': (_2266, _58, _2272, 0),
    'SegmentSumV2': (_2269, _58, _2273, 0),
    'Select': (_2274, _58, _345, 0),
    'SelectV2': (_2274, _58, _345, 0),
    'SelfAdjointEig': (_96, _58, _2277, 11),
    'SelfAdjointEigV2': (_96, _369, _2278, 0),
    'Selu': (_1002, _1004, _1005, 0),
    'Send': (_527, (), _2279, 0),
    'SerializeManySparse': (_31, _2281, _2283, 0),
    'SerializeSparse': (_31, _2281, _2283, 0),
    'SerializeTensor': (_527, _1735, _345, 0),
    'SetSize': (_2287, _1465, _2288, 0),
    'Shape': (_96, _844, _1447, 0),
    'ShapeN': (_2290, _2292, _2293, 0),
    'ShardedFilename': (_2297, _2084, (), 0),
    'ShardedFilespec': (_2298, _2084, (), 0),
    'Sigmoid': (_4, _6, _21, 0),
    'Sign': (_4, _6, _1356, 0),
    'Sin': (_4, _6, _21, 0),
    'Sinh': (_4, _6, _21, 0),
    'Size': (_96, _844, _1447, 0),
    'Slice': (_2300, _58, _2301, 0),
    'Snapshot': (_96, _58, _345, 0),
    'SobolSample': (_2305, _2307, _2309, 0),
    'Softmax': (_1416, _2311, _1005, 0),
    'SoftmaxCrossEntropyWithLogits': (_2313, _2315, _1005, 0),
    'Softplus': (_1002, _1004, _1005, 0),
    'Softsign': (_1002, _1004, _1005, 0),
    'SortListOfSparseCoreCooTensors': (_1272, _2316, _2319, 0),
    'SpaceToBatch': (_1545, _58, _2320, 0),
    'SpaceToBatchND': (_2321, _58, _2322, 0),
    'SpaceToDepth': (_96, _58, _912, 0),
    'SparseAdd': (_2330, _2334, _2336, 0),
    'SparseApplyAdadelta': (_2337, _136, _2254, 0),
    'SparseApplyAdagrad': (_2338, _136, _2339, 0),
    'SparseApplyAdagradDA': (_2340, _136, _2254, 0),
    'SparseApplyAdagradV2': (_2341, _136, _2339, 0),
    'SparseApplyCenteredRMSProp': (_2342, _136, _2254, 0),
    'SparseApplyFtrl': (_2343, _136, _2344, 0),
    'SparseApplyFtrlV2': (_2345, _136, _2344, 0),
    'SparseApplyMomentum': (_2346, _136, _2347, 0),
    'SparseApplyProximalAdagrad': (_2348, _136, _2254, 0),
    'SparseApplyProximalGradientDescent': (_2349, _136, _2254, 0),
    'SparseApplyRMSProp': (_2350, _136, _2254, 0),
    'SparseBincount': (_2351, _58, _878, 0),
    'SparseConcat': (_2354, _2356, _2358, 0),
    'SparseCountSparseOutput': (_2359, _884, _889, 0),
    'SparseCross': (_2361, _2363, _2368, 0),
    'SparseCrossHashed': (_2372, _2374, _2375, 0),
    'SparseCrossV2': (_2377, _2379, _2375, 0),
    'SparseDenseCwiseAdd': (_2384, _58, _398, 0),
    'SparseDenseCwiseDiv': (_2384, _58, _398, 0),
    'SparseDenseCwiseMul': (_2384, _58, _398, 0),
    'SparseFillEmptyRows': (_2385, _2386, _345, 0),
    'SparseMatMul': (_2389, _2391, _2397, 0),
    'SparseMatrixAdd': (_2400, _2402, _348, 0),
    'SparseMatrixMatMul': (_2403, _58, _2408, 0),
    'SparseMatrixMul': (_2403, _1754, _345, 0),
    'SparseMatrixNNZ': (_470, _2410, (), 0),
    'SparseMatrixOrderingAMD': (_2412, _453, (), 0),
    'SparseMatrixSoftmax': (_2414, _2416, _2418, 0),
    'SparseMatrixSparseCholesky': (_2420, _1754, _464, 0),
    'SparseMatrixSparseMatMul': (_2421, _2402, _2422, 0),
    'SparseMatrixTranspose': (_2412, _1754, _2424, 0),
    'SparseMatrixZeros': (_2425, _470, _464, 0),
    'SparseReduceMax': (_2430, _58, _2431, 0),
    'SparseReduceMaxSparse': (_2430, _2356, _2431, 0),
    'SparseReduceSum': (_2430, _58, _2432, 0),
    'SparseReduceSumSparse': (_2430, _2356, _2432, 0),
    'SparseReorder': (_2433, _2434, _345, 0),
    'SparseReshape': (_2436, _2437, (), 0),
    'SparseSegmentMean': (_2440, _58, _2443, 0),
    'SparseSegmentMeanWithNumSegments': (_2444, _58, _2445, 0),
    'SparseSegmentSqrtN': (_2440, _58, _2443, 0),
    'SparseSegmentSqrtNWithNumSegments': (_2444, _58, _2445, 0),
    'SparseSegmentSum': (_2440, _58, _2446, 0),
    'SparseSegmentSumWithNumSegments': (_2444, _58, _2447, 0),
    'SparseSlice': (_2450, _2356, _345, 0),
    'SparseSoftmax': (_2451, _58, _2452, 0),
    'SparseSoftmaxCrossEntropyWithLogits': (_2454, _2315, _2456, 0),
    'SparseSparseMaximum': (_2457, _2434, _721, 0),
    'SparseSparseMinimum': (_2457, _2434, _398, 0),
    'SparseSplit': (_2459, _2463, _2465, 0),
    'SparseTensorDenseAdd': (_2468, _58, _2272, 0),
    'SparseTensorDenseMatMul': (_2469, _718, _2471, 0),
    'SparseTensorToCSRSparseMatrix': (_2472, _470, _348, 0),
    'SparseToDense': (_2475, _2476, _2477, 0),
    'SparseToSparseSetOperation': (_2481, _900, _905, 0),
    'Spence': (_4, _6, _244, 0),
    'Split': (_2483, _2485, _2465, 0),
    'SplitV': (_2487, _2485, _2490, 0),
    'Sqrt': (_4, _6, _21, 0),
    'Square': (_4, _6, _2493, 0),
    'SquaredDifference': (_22, _24, _943, 0),
    'Squeeze': (_96, _58, _2495, 0),
    'Stack': ((), _2497, _2500, 0),
    'StackClose': (_2497, (), (), 0),
    'StackCloseV2': (_968, (), (), 0),
    'StackPop': (_2497, _2502, _2503, 0),
    'StackPopV2': (_968, _2502, _2503, 0),
    'StackPush': (_2505, _58, _2507, 0),
    'StackPushV2': (_2508, _58, _2507, 0),
    'StackV2': (_2510, _968, _2500, 0),
    'StatefulPartitionedCall': (_1739, _98, _1743, 0),
    'StatefulRandomBinomial': (_2513, _603, _2515, 0),
    'StatefulStandardNormal': (_2516, _603, _2518, 29),
    'StatefulStandardNormalV2': (_2519, _603, _2518, 0),
    'StatefulTruncatedNormal': (_2519, _603, _2518, 0),
    'StatefulUniform': (_2519, _603, _2518, 0),
    'StatefulUniformFullInt': (_2519, _603, _2521, 0),
    'StatefulUniformInt': (_2524, _603, _1576, 0),
    'StatelessCase': (_512, _98, _517, 0),
    'StatelessIf': (_1301, _98, _1305, 0),
    'StatelessMultinomial': (_2525, _1553, _2527, 0),
    'StatelessParameterizedTruncatedNormal': (_2529, _603, _2530, 0),
    'StatelessRandomBinomial': (_2531, _603, _2532, 0),
    'StatelessRandomGammaV2': (_2534, _603, _2535, 0),
    'StatelessRandomGammaV3': (_2538, _603, _2540, 0),
    'StatelessRandomGetAlg': ((), _2541, (), 0),
    'StatelessRandomGetKeyCounter': (_2542, _2543, _2544, 0),
    'StatelessRandomGetKeyCounterAlg': (_2542, _2545, _2544, 0),
    'StatelessRandomNormal': (_2546, _603, _2548, 0),
    'StatelessRandomNormalV2': (_2549, _603, _2550, 0),
    'StatelessRandomPoisson': (_2552, _603, _2555, 0),
    'StatelessRandomUniform': (_2546, _603, _2548, 0),
    'StatelessRandomUniformFullInt': (_2546, _603, _2559, 0),
    'StatelessRandomUniformFullIntV2': (_2549, _603, _2560, 0),
    'StatelessRandomUniformInt': (_2561, _603, _2563, 0),
    'StatelessRandomUniformIntV2': (_2564, _603, _2566, 0),
    'StatelessRandomUniformV2': (_2549, _603, _2550, 0),
    'StatelessSampleDistortedBoundingBox': (_2567, _2228, _2569, 0),
    'StatelessShuffle': (_2570, _58, _345, 0),
    'StatelessTruncatedNormal': (_2546, _603, _2548, 0),
    'StatelessTruncatedNormalV2': (_2549, _603, _2550, 0),
    'StatelessWhile': (_96, _58, _2572, 0),
    'StaticRegexFullMatch': (_808, _70, _2574, 0),
    'StaticRegexReplace': (_808, _211, _2576, 0),
    'StatsAggregatorHandle': ((), _968, _1057, 0),
    'StatsAggregatorHandleV2': ((), _968, _1057, 0),
    'StopGradient': (_96, _58, _345, 0),
    'StoreMinibatchStatisticsInFdo': (_2577, (), _2578, 0),
    'StridedSlice': (_2579, _58, _2581, 0),
    'StridedSliceAssign': (_2582, _230, _2177, 0),
    'StringFormat': (_2583, _211, _2586, 0),
    'StringJoin': (_2588, _211, _2589, 0),
    'StringLength': (_808, _453, _2592, 0),
    'StringLower': (_808, _211, _2594, 0),
    'StringNGrams': (_2597, _2600, _2607, 0),
    'StringSplit': (_2609, _2611, _2613, 0),
    'StringSplitV2': (_2614, _2611, _2616, 0),
    'StringStrip': (_808, _211, (), 0),
    'StringToHashBucket': (_2618, _2620, _2622, 0),
    'StringToHashBucketFast': (_808, _2620, _2622, 0),
    'StringToHashBucketStrong': (_808, _2620, _2624, 0),
    'StringToNumber': (_2618, _844, _2627, 0),
    'StringUpper': (_808, _211, _2594, 0),
    'Sub': (_22, _24, _2630, 0),
    'Substr': (_2633, _211, _2634, 0),
    'Sum': (_1051, _58, _1052, 0),
    'Svd': (_96, _374, _2635, 0),
    'Switch': (_2636, _2639, _345, 0),
    'SymbolicGradient': (_981, _98, _2132, 0),
    'SyncDevice': ((), (), (), 0),
    'TakeManySparseFromTensorsMap': (_33, _929, _2640, 0),
    'Tan': (_4, _6, _21, 0),
    'Tanh': (_4, _6, _21, 0),
    'TemporaryVariable': ((), _1360, _2642, 0),
    'TensorArray': (_1465, _2497, _2647, 16),
    'TensorArrayClose': (_2497, (), (), 16),
    'TensorArrayCloseV2': (_872, (), (), 26),
    'TensorArrayCloseV3': (_968, (), (), 0),
    'TensorArrayConcat': (_2649, _2651, _2653, 16),
    'TensorArrayConcatV2': (_2654, _2651, _2653, 0),
    'TensorArrayConcatV3': (_2655, _2651, _2653, 0),
    'TensorArrayGather': (_2656, _1268, _2657, 16),
    'TensorArrayGatherV2': (_2658, _1268, _2657, 26),
    'TensorArrayGatherV3': (_2659, _1268, _2657, 0),
    'TensorArrayGradWithShape': (_2661, _2664, _2666, 0),
    'TensorArrayPack': (_2649, _1268, _2657, 16),
    'TensorArrayRead': (_2667, _1268, _238, 16),
    'TensorArrayReadV2': (_2668, _1268, _238, 26),
    'TensorArrayReadV3': (_2669, _1268, _238, 0),
    'TensorArrayScatter': (_2670, _2671, _345, 19),
    'TensorArrayScatterV2': (_2672, _2671, _345, 26),
    'TensorArrayScatterV3': (_2673, _2671, _345, 0),
    'TensorArraySize': (_2649, _1465, (), 16),
    'TensorArraySizeV2': (_2654, _1465, (), 26),
    'TensorArraySizeV3': (_2655, _1465, (), 0),
    'TensorArraySplit': (_2674, _2671, _345, 16),
    'TensorArraySplitV2': (_2675, _2671, _345, 26),
    'TensorArraySplitV3': (_2676, _2671, _345, 0),
    'TensorArrayUnpack': (_2677, _2671, _345, 20),
    'TensorArrayV2': (_1465, _872, _2678, 26),
    'TensorArrayV3': (_1465, _2680, _2682, 0),
    'TensorArrayWrite': (_2683, _2671, _345, 16),
    'TensorArrayWriteV2': (_2684, _2671, _345, 26),
    'TensorArrayWriteV3': (_2685, _2671, _345, 0),
    'TensorListConcat': (_2687, _2689, _2690, 0),
    'TensorListConcatLists': (_2693, _1754, _2694, 0),
    'TensorListConcatV2': (_2696, _2689, _1017, 0),
    'TensorListElementShape': (_2687, _2697, _2698, 0),
    'TensorListFromTensor': (_2699, _2701, _1017, 0),
    'TensorListGather': (_2703, _2705, _2694, 0),
    'TensorListGetItem': (_2707, _2709, _2710, 0),
    'TensorListLength': (_2687, _2712, (), 0),
    'TensorListPopBack': (_2713, _2714, _2694, 0),
    'TensorListPushBack': (_2715, _2701, _2694, 0),
    'TensorListPushBackBatch': (_2717, _2719, _2694, 0),
    'TensorListReserve': (_2721, _1014, _1017, 0),
    'TensorListResize': (_2722, _2701, (), 0),
    'TensorListScatter': (_2723, _2701, _1017, 0),
    'TensorListScatterIntoExistingList': (_2724, _2701, _2694, 0),
    'TensorListScatterV2': (_2725, _2701, _1017, 0),
    'TensorListSetItem': (_2726, _2701, _2728, 0),
    'TensorListSplit': (_2729, _2701, _1017, 0),
    'TensorListStack': (_2713, _2730, _2732, 0),
    'TensorMapErase': (_2734, _2701, _108, 0),
    'TensorMapHasKey': (_2734, _2736, _2737, 0),
    'TensorMapInsert': (_2739, _2701, _108, 0),
    'TensorMapLookup': (_2734, _2740, _108, 0),
    'TensorMapSize': (_2687, _1465, (), 0),
    'TensorMapStackKeys': (_2687, _2742, _2737, 0),
    'TensorScatterAdd': (_2743, _58, _2744, 0),
    'TensorScatterMax': (_2743, _58, _2744, 0),
    'TensorScatterMin': (_2743, _58, _2744, 0),
    'TensorScatterSub': (_2743, _58, _2744, 0),
    'TensorScatterUpdate': (_2743, _58, _2747, 0),
    'TensorStridedSliceUpdate': (_2748, _58, _2177, 0),
    'ThreadPoolHandle': ((), _968, _1061, 0),
    'ThreadUnsafeUnigramCandidateSampler': (_76, _80, _1387, 0),
    'Tile': (_2750, _58, _2752, 0),
    'Timestamp': ((), _2754, (), 0),
    'ToBool': (_96, _70, _345, 0),
    'TopK': (_96, _183, _2756, 7),
    'TopKV2': (_2758, _2760, _2763, 0),
    'Transpose': (_599, _6, _601, 0),
    'TridiagonalMatMul': (_2767, _58, _2768, 0),
    'TridiagonalSolve': (_2770, _58, _2773, 0),
    'TruncateDiv': (_22, _24, _958, 0),
    'TruncateMod': (_22, _24, _2776, 0),
    'TruncatedNormal': (_2069, _603, _1642, 0),
    'Unbatch': (_2778, _2780, _2782, 0),
    'UncompressElement': (_568, _1247, _1250, 0),
    'UnicodeDecode': (_808, _2784, _2790, 0),
    'UnicodeDecodeWithOffsets': (_808, _2792, _2790, 0),
    'UnicodeEncode': (_2795, _211, _2800, 0),
    'UnicodeScript': (_2802, _453, (), 0),
    'UnicodeTranscode': (_808, _211, _2803, 0),
    'UniformCandidateSampler': (_76, _80, _1387, 0),
    'UniformDequantize': (_2806, _98, _2813, 0),
    'UniformQuantize': (_2806, _98, _2816, 0),
    'UniformQuantizedAdd': (_2824, _58, _2836, 0),
    'UniformQuantizedClipByValue': (_2840, _58, _2841, 0),
    'UniformQuantizedConvolution': (_2844, _98, _2856, 0),
    'UniformQuantizedConvolutionHybrid': (_2859, _98, _2862, 0),
    'UniformQuantizedDot': (_2844, _98, _2863, 0),
    'UniformQuantizedDotHybrid': (_2859, _98, _2864, 0),
    'UniformRequantize': (_2867, _98, _2874, 0),
    'Unique': (_4, _2875, _1396, 0),
    'UniqueV2': (_2876, _2875, _2878, 0),
    'UniqueWithCounts': (_4, _2880, _1396, 0),
    'UniqueWithCountsV2': (_2876, _2880, _2878, 0),
    'Unpack': (_253, _2882, _2884, 0),
    'UnravelIndex': (_2886, _2080, _2887, 0),
    'UnsortedSegmentJoin': (_2888, _211, _2889, 0),
    'UnsortedSegmentMax': (_2269, _58, _2271, 0),
    'UnsortedSegmentMin': (_2269, _58, _2271, 0),
    'UnsortedSegmentProd': (_2269, _58, _2273, 0),
    'UnsortedSegmentSum': (_2269, _58, _2890, 0),
    'Unstage': ((), _1469, _1471, 0),
    'UpperBound': (_1445, _844, _1447, 0),
    'VarHandleOp': ((), _935, _2893, 0),
    'VarIsInitializedOp': (_935, _1362, (), 0),
    'Variable': ((), _1360, _2894, 0),
    'VariableShape': (_2896, _844, _2897, 0),
    'VariableV2': ((), _1360, _2894, 0),
    'Where': (_96, _1370, _2899, 0),
    'While': (_96, _58, _2572, 0),
    'WindowOp': (_2901, _1014, _2903, 0),
    'WorkerHeartbeat': (_2905, _2907, (), 0),
    'WriteFile': (_2908, (), (), 0),
    'Xdivy': (_22, _24, _2911, 0),
    'XlaCallModule': (_1739, _98, _2921, 0),
    'XlaDynamicSlice': (_2924, _58, _2925, 0),
    'XlaDynamicUpdateSlice': (_2927, _58, _2925, 0),
    'Xlog1py': (_22, _24, _2911, 0),
    'Xlogy': (_22, _24, _2911, 0),
    'ZerosLike': (_4, _6, _345, 0),
    'Zeta': (_2928, _24, _394, 0),
    '_FusedBatchNormEx': (_2930, _1184, _2935, 0),
    '_FusedConv2D': (_2938, _58, _2948, 0),
    '_FusedConv3D': (_2950, _58, _2953, 0),
    '_FusedDepthwiseConv2dNative': (_2950, _58, _2954, 0),
    '_FusedMatMul': (_2955, _718, _2958, 0),
    '_SwitchN': (_2960, _2962, _2964, 0),
}
