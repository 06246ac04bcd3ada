"""Op signatures, generated from onnx.defs. Do not edit."""
from math import inf
from schemagraph.ops.signature import AttributeSpec as A, Parameter as P, Signature as S
_0 = frozenset(['float16', 'float32', 'float64'])
_1 = P('X', _0, 'T', 'single')
_2 = (_1, )
_3 = P('Y', _0, 'T', 'single')
_4 = (_3, )
_5 = A('int', True, False, None)
_6 = {'consumed_inputs': _5}
_7 = frozenset(['float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'])
_8 = P('X', _7, 'T', 'single')
_9 = (_8, )
_10 = P('Y', _7, 'T', 'single')
_11 = (_10, )
_12 = {}
_13 = frozenset(['bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'])
_14 = P('X', _13, 'T', 'single')
_15 = (_14, )
_16 = P('Y', _13, 'T', 'single')
_17 = (_16, )
_18 = P('input', _0, 'T', 'single')
_19 = (_18, )
_20 = P('output', _0, 'T', 'single')
_21 = (_20, )
_22 = frozenset(['bfloat16', 'float16', 'float32', 'float64'])
_23 = P('input', _22, 'T', 'single')
_24 = (_23, )
_25 = P('output', _22, 'T', 'single')
_26 = (_25, )
_27 = P('A', _0, 'T', 'single')
_28 = P('B', _0, 'T', 'single')
_29 = (_27, _28, )
_30 = P('C', _0, 'T', 'single')
_31 = (_30, )
_32 = A('int', False, False, None)
_33 = A('int', False, False, 0)
_34 = {'axis': _32, 'broadcast': _33, 'consumed_inputs': _5}
_35 = frozenset(['float16', 'float32', 'float64', 'int32', 'int64', 'uint32', 'uint64'])
_36 = P('A', _35, 'T', 'single')
_37 = P('B', _35, 'T', 'single')
_38 = (_36, _37, )
_39 = P('C', _35, 'T', 'single')
_40 = (_39, )
_41 = {'axis': _32, 'broadcast': _33}
_42 = frozenset(['bfloat16', 'float16', 'float32', 'float64', 'int32', 'int64', 'uint32', 'uint64'])
_43 = P('A', _42, 'T', 'single')
_44 = P('B', _42, 'T', 'single')
_45 = (_43, _44, )
_46 = P('C', _42, 'T', 'single')
_47 = (_46, )
_48 = P('A', _13, 'T', 'single')
_49 = P('B', _13, 'T', 'single')
_50 = (_48, _49, )
_51 = P('C', _13, 'T', 'single')
_52 = (_51, )
_53 = frozenset([])
_54 = P('ignored', _53, '', 'optional')
_55 = (_1, _54, )
_56 = A('float', False, False, 1.0)
_57 = A('float', False, False, 0.0)
_58 = {'alpha': _56, 'beta': _57}
_59 = frozenset(['int64'])
_60 = P('theta', _22, 'T1', 'single')
_61 = P('size', _59, 'T2', 'single')
_62 = (_60, _61, )
_63 = P('grid', _22, 'T1', 'single')
_64 = (_63, )
_65 = {'align_corners': _33}
_66 = frozenset(['bool'])
_67 = P('A', _66, 'T', 'single')
_68 = P('B', _66, 'T', 'single')
_69 = (_67, _68, )
_70 = P('C', _66, 'T1', 'single')
_71 = (_70, )
_72 = P('data', _7, 'T', 'single')
_73 = (_72, )
_74 = P('reduced', _59, '', 'single')
_75 = (_74, )
_76 = A('int', False, False, 1)
_77 = {'axis': _33, 'keepdims': _76}
_78 = {'axis': _33, 'keepdims': _76, 'select_last_index': _33}
_79 = P('data', _13, 'T', 'single')
_80 = (_79, )
_81 = frozenset(['bfloat16', 'bool', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'])
_82 = P('Q', _22, 'T1', 'single')
_83 = P('K', _22, 'T1', 'single')
_84 = P('V', _22, 'T2', 'single')
_85 = P('attn_mask', _81, 'U', 'optional')
_86 = P('past_key', _22, 'T1', 'optional')
_87 = P('past_value', _22, 'T2', 'optional')
_88 = (_82, _83, _84, _85, _86, _87, )
_89 = P('Y', _22, 'T1', 'single')
_90 = P('present_key', _22, 'T1', 'optional')
_91 = P('present_value', _22, 'T2', 'optional')
_92 = P('qk_matmul_output', _22, 'T1', 'optional')
_93 = (_89, _90, _91, _92, )
_94 = A('float', False, False, None)
_95 = {'is_causal': _33, 'kv_num_heads': _32, 'q_num_heads': _32, 'qk_matmul_output_mode': _33, 'scale': _94, 'softcap': _57, 'softmax_precision': _32}
_96 = P('nonpad_kv_seqlen', _59, '', 'optional')
_97 = (_82, _83, _84, _85, _86, _87, _96, )
_98 = A('int', False, False, -1)
_99 = {'is_causal': _33, 'kv_num_heads': _32, 'left_window_size': _98, 'q_num_heads': _32, 'qk_matmul_output_mode': _33, 'right_window_size': _98, 'scale': _94, 'softcap': _57, 'softmax_precision': _32}
_100 = A('string', False, False, 'NOTSET')
_101 = A('int', True, True, None)
_102 = {'auto_pad': _100, 'kernel_shape': _101, 'pads': _5, 'strides': _5}
_103 = {'auto_pad': _100, 'count_include_pad': _33, 'kernel_shape': _101, 'pads': _5, 'strides': _5}
_104 = {'auto_pad': _100, 'ceil_mode': _33, 'count_include_pad': _33, 'kernel_shape': _101, 'pads': _5, 'strides': _5}
_105 = {'auto_pad': _100, 'ceil_mode': _33, 'count_include_pad': _33, 'dilations': _5, 'kernel_shape': _101, 'pads': _5, 'strides': _5}
_106 = P('X', _22, 'T', 'single')
_107 = (_106, )
_108 = P('Y', _22, 'T', 'single')
_109 = (_108, )
_110 = P('scale', _0, 'T', 'single')
_111 = P('mean', _0, 'T', 'single')
_112 = P('var', _0, 'T', 'single')
_113 = (_1, _110, _28, _111, _112, )
_114 = P('mean', _0, 'T', 'optional')
_115 = P('var', _0, 'T', 'optional')
_116 = P('saved_mean', _0, 'T', 'optional')
_117 = P('saved_var', _0, 'T', 'optional')
_118 = (_3, _114, _115, _116, _117, )
_119 = A('float', False, False, 9.999999747378752e-06)
_120 = A('float', False, False, 0.8999999761581421)
_121 = {'consumed_inputs': _101, 'epsilon': _119, 'is_test': _33, 'momentum': _120, 'spatial': _76}
_122 = {'epsilon': _119, 'is_test': _33, 'momentum': _120, 'spatial': _76}
_123 = {'epsilon': _119, 'momentum': _120, 'spatial': _76}
_124 = {'epsilon': _119, 'momentum': _120}
_125 = P('scale', _22, 'T', 'single')
_126 = P('B', _22, 'T', 'single')
_127 = P('input_mean', _22, 'U', 'single')
_128 = P('input_var', _22, 'U', 'single')
_129 = (_106, _125, _126, _127, _128, )
_130 = P('running_mean', _22, 'U', 'optional')
_131 = P('running_var', _22, 'U', 'optional')
_132 = (_108, _130, _131, )
_133 = {'epsilon': _119, 'momentum': _120, 'training_mode': _33}
_134 = P('scale', _22, 'T1', 'single')
_135 = P('B', _22, 'T1', 'single')
_136 = P('input_mean', _22, 'T2', 'single')
_137 = P('input_var', _22, 'T2', 'single')
_138 = (_106, _134, _135, _136, _137, )
_139 = P('running_mean', _22, 'T2', 'optional')
_140 = P('running_var', _22, 'T2', 'optional')
_141 = (_108, _139, _140, )
_142 = P('input', _0, 'T1', 'single')
_143 = (_142, )
_144 = P('output', _81, 'T2', 'single')
_145 = (_144, )
_146 = {'dtype': _32, 'seed': _94}
_147 = P('input', _22, 'T1', 'single')
_148 = (_147, )
_149 = frozenset(['bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'])
_150 = P('input', _149, 'T1', 'single')
_151 = (_150, )
_152 = P('output', _149, 'T2', 'single')
_153 = (_152, )
_154 = A('int', False, True, None)
_155 = {'to': _154}
_156 = frozenset(['uint16', 'uint32', 'uint64', 'uint8'])
_157 = P('X', _156, 'T', 'single')
_158 = P('Y', _156, 'T', 'single')
_159 = (_157, _158, )
_160 = P('Z', _156, 'T', 'single')
_161 = (_160, )
_162 = A('string', False, True, None)
_163 = {'direction': _162}
_164 = frozenset(['int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'])
_165 = P('X', _164, 'T', 'single')
_166 = P('Y', _164, 'T', 'single')
_167 = (_165, _166, )
_168 = P('Z', _164, 'T', 'single')
_169 = (_168, )
_170 = P('A', _164, 'T', 'single')
_171 = P('B', _164, 'T', 'single')
_172 = (_170, _171, )
_173 = P('C', _164, 'T', 'single')
_174 = (_173, )
_175 = (_165, )
_176 = (_166, )
_177 = frozenset(['int32', 'int64'])
_178 = P('size', _177, 'T1', 'single')
_179 = (_178, )
_180 = P('output', _13, 'T2', 'single')
_181 = (_180, )
_182 = {'output_datatype': _76, 'periodic': _76}
_183 = frozenset(['bool', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'])
_184 = P('input', _183, 'T1', 'single')
_185 = (_184, )
_186 = frozenset(['bool', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'string', 'uint16', 'uint32', 'uint64', 'uint8'])
_187 = P('output', _186, 'T2', 'single')
_188 = (_187, )
_189 = {'to': _162}
_190 = P('input', _186, 'T1', 'single')
_191 = (_190, )
_192 = frozenset(['bfloat16', 'bool', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'string', 'uint16', 'uint32', 'uint64', 'uint8'])
_193 = P('input', _192, 'T1', 'single')
_194 = (_193, )
_195 = P('output', _192, 'T2', 'single')
_196 = (_195, )
_197 = frozenset(['bfloat16', 'bool', 'float16', 'float32', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'int16', 'int32', 'int64', 'int8', 'string', 'uint16', 'uint32', 'uint64', 'uint8'])
_198 = P('input', _197, 'T1', 'single')
_199 = (_198, )
_200 = P('output', _197, 'T2', 'single')
_201 = (_200, )
_202 = {'saturate': _76, 'to': _154}
_203 = frozenset(['bfloat16', 'bool', 'float16', 'float32', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'int16', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint32', 'uint4', 'uint64', 'uint8'])
_204 = P('input', _203, 'T1', 'single')
_205 = (_204, )
_206 = P('output', _203, 'T2', 'single')
_207 = (_206, )
_208 = frozenset(['bfloat16', 'bool', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'int16', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint32', 'uint4', 'uint64', 'uint8'])
_209 = P('input', _208, 'T1', 'single')
_210 = (_209, )
_211 = P('output', _208, 'T2', 'single')
_212 = (_211, )
_213 = frozenset(['bfloat16', 'bool', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint32', 'uint4', 'uint64', 'uint8'])
_214 = P('input', _213, 'T1', 'single')
_215 = (_214, )
_216 = P('output', _213, 'T2', 'single')
_217 = (_216, )
_218 = A('string', False, False, 'up')
_219 = {'round_mode': _218, 'saturate': _76, 'to': _154}
_220 = frozenset(['bfloat16', 'bool', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'])
_221 = P('input', _220, 'T1', 'single')
_222 = (_221, )
_223 = P('output', _220, 'T2', 'single')
_224 = (_223, )
_225 = frozenset(['bfloat16', 'bool', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'])
_226 = P('input', _225, 'T1', 'single')
_227 = (_226, )
_228 = P('output', _225, 'T2', 'single')
_229 = (_228, )
_230 = P('target_type', _192, 'T2', 'single')
_231 = (_193, _230, )
_232 = P('target_type', _197, 'T2', 'single')
_233 = (_198, _232, )
_234 = {'saturate': _76}
_235 = P('target_type', _203, 'T2', 'single')
_236 = (_204, _235, )
_237 = P('target_type', _208, 'T2', 'single')
_238 = (_209, _237, )
_239 = P('target_type', _213, 'T2', 'single')
_240 = (_214, _239, )
_241 = {'round_mode': _218, 'saturate': _76}
_242 = P('target_type', _220, 'T2', 'single')
_243 = (_221, _242, )
_244 = frozenset(['bfloat16', 'float16', 'float32'])
_245 = P('input', _244, 'T', 'single')
_246 = P('weight', _244, 'T', 'single')
_247 = P('bias', _244, 'T', 'optional')
_248 = P('past_state', _244, 'T', 'optional')
_249 = (_245, _246, _247, _248, )
_250 = P('output', _244, 'T', 'single')
_251 = P('present_state', _244, 'T', 'single')
_252 = (_250, _251, )
_253 = A('string', False, False, 'none')
_254 = {'activation': _253}
_255 = {'activation': _253, 'dilation': _76}
_256 = frozenset(['float32'])
_257 = P('X', _256, 'T', 'single')
_258 = (_257, )
_259 = P('Y', _256, 'T', 'single')
_260 = (_259, )
_261 = {'alpha': _56}
_262 = frozenset(['bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'string', 'uint16', 'uint32', 'uint64', 'uint8'])
_263 = P('input_data', _262, 'T', 'single')
_264 = P('shape', _177, 'Tind', 'single')
_265 = (_263, _264, )
_266 = P('output_data', _262, 'T', 'single')
_267 = (_266, )
_268 = {'axes': _5}
_269 = {'consumed_inputs': _5, 'max': _94, 'min': _94}
_270 = A('float', False, False, 3.4028234663852886e+38)
_271 = A('float', False, False, -3.4028234663852886e+38)
_272 = {'max': _270, 'min': _271}
_273 = P('min', _0, 'T', 'optional')
_274 = P('max', _0, 'T', 'optional')
_275 = (_18, _273, _274, )
_276 = P('input', _7, 'T', 'single')
_277 = P('min', _7, 'T', 'optional')
_278 = P('max', _7, 'T', 'optional')
_279 = (_276, _277, _278, )
_280 = P('output', _7, 'T', 'single')
_281 = (_280, )
_282 = P('input', _13, 'T', 'single')
_283 = P('min', _13, 'T', 'optional')
_284 = P('max', _13, 'T', 'optional')
_285 = (_282, _283, _284, )
_286 = P('output', _13, 'T', 'single')
_287 = (_286, )
_288 = P('input', _262, 'T', 'single')
_289 = P('image_shape', _59, '', 'single')
_290 = P('block_shape', _59, '', 'single')
_291 = (_288, _289, _290, )
_292 = P('output', _262, 'T', 'single')
_293 = (_292, )
_294 = {'dilations': _5, 'pads': _5, 'strides': _5}
_295 = frozenset(['bool', 'complex128', 'complex64', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'string', 'uint16', 'uint32', 'uint64', 'uint8'])
_296 = P('input', _295, 'T', 'single')
_297 = P('condition', _66, 'T1', 'single')
_298 = (_296, _297, )
_299 = P('output', _295, 'T', 'single')
_300 = (_299, )
_301 = {'axis': _32}
_302 = (_288, _297, )
_303 = P('inputs', _0, 'T', 'variadic')
_304 = (_303, )
_305 = P('concat_result', _0, 'T', 'single')
_306 = (_305, )
_307 = P('inputs', _295, 'T', 'variadic')
_308 = (_307, )
_309 = P('concat_result', _295, 'T', 'single')
_310 = (_309, )
_311 = {'axis': _154}
_312 = P('inputs', _262, 'T', 'variadic')
_313 = (_312, )
_314 = P('concat_result', _262, 'T', 'single')
_315 = (_314, )
_316 = frozenset(['sequence(bool)', 'sequence(complex128)', 'sequence(complex64)', 'sequence(float16)', 'sequence(float32)', 'sequence(float64)', 'sequence(int16)', 'sequence(int32)', 'sequence(int64)', 'sequence(int8)', 'sequence(string)', 'sequence(uint16)', 'sequence(uint32)', 'sequence(uint64)', 'sequence(uint8)'])
_317 = P('input_sequence', _316, 'S', 'single')
_318 = (_317, )
_319 = {'axis': _154, 'new_axis': _33}
_320 = ()
_321 = A('tensor', False, True, None)
_322 = {'value': _321}
_323 = A('tensor', False, False, None)
_324 = {'sparse_value': _323, 'value': _323}
_325 = A('float', True, False, None)
_326 = A('string', False, False, None)
_327 = A('string', True, False, None)
_328 = {'sparse_value': _323, 'value': _323, 'value_float': _94, 'value_floats': _325, 'value_int': _32, 'value_ints': _5, 'value_string': _326, 'value_strings': _327}
_329 = frozenset(['bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'int16', 'int32', 'int64', 'int8', 'string', 'uint16', 'uint32', 'uint64', 'uint8'])
_330 = P('output', _329, 'T', 'single')
_331 = (_330, )
_332 = frozenset(['bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'int16', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint32', 'uint4', 'uint64', 'uint8'])
_333 = P('output', _332, 'T', 'single')
_334 = (_333, )
_335 = frozenset(['bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'int16', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint32', 'uint4', 'uint64', 'uint8'])
_336 = P('output', _335, 'T', 'single')
_337 = (_336, )
_338 = frozenset(['bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint32', 'uint4', 'uint64', 'uint8'])
_339 = P('output', _338, 'T', 'single')
_340 = (_339, )
_341 = frozenset(['bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'])
_342 = P('output', _341, 'T', 'single')
_343 = (_342, )
_344 = P('input', _59, 'T1', 'single')
_345 = (_344, )
_346 = P('output', _183, 'T2', 'single')
_347 = (_346, )
_348 = {'value': _323}
_349 = frozenset(['bfloat16', 'bool', 'float16', 'float32', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'])
_350 = P('output', _349, 'T2', 'single')
_351 = (_350, )
_352 = frozenset(['bfloat16', 'bool', 'float16', 'float32', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'int16', 'int32', 'int4', 'int64', 'int8', 'uint16', 'uint32', 'uint4', 'uint64', 'uint8'])
_353 = P('output', _352, 'T2', 'single')
_354 = (_353, )
_355 = frozenset(['bfloat16', 'bool', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'int16', 'int32', 'int4', 'int64', 'int8', 'uint16', 'uint32', 'uint4', 'uint64', 'uint8'])
_356 = P('output', _355, 'T2', 'single')
_357 = (_356, )
_358 = frozenset(['bfloat16', 'bool', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int32', 'int4', 'int64', 'int8', 'uint16', 'uint32', 'uint4', 'uint64', 'uint8'])
_359 = P('output', _358, 'T2', 'single')
_360 = (_359, )
_361 = frozenset(['bfloat16', 'bool', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'])
_362 = P('output', _361, 'T2', 'single')
_363 = (_362, )
_364 = P('W', _0, 'T', 'single')
_365 = P('B', _0, 'T', 'optional')
_366 = (_1, _364, _365, )
_367 = {'auto_pad': _100, 'dilations': _5, 'group': _76, 'kernel_shape': _5, 'pads': _5, 'strides': _5}
_368 = P('W', _22, 'T', 'single')
_369 = P('B', _22, 'T', 'optional')
_370 = (_106, _368, _369, )
_371 = frozenset(['int8', 'uint8'])
_372 = P('x', _371, 'T1', 'single')
_373 = P('w', _371, 'T2', 'single')
_374 = P('x_zero_point', _371, 'T1', 'optional')
_375 = P('w_zero_point', _371, 'T2', 'optional')
_376 = (_372, _373, _374, _375, )
_377 = frozenset(['int32'])
_378 = P('y', _377, 'T3', 'single')
_379 = (_378, )
_380 = {'auto_pad': _100, 'dilations': _5, 'group': _76, 'kernel_shape': _5, 'output_padding': _5, 'output_shape': _5, 'pads': _5, 'strides': _5}
_381 = (_18, _54, )
_382 = {'border': _5, 'scale': _5}
_383 = {'border': _101, 'scale': _5}
_384 = P('x', _42, 'T', 'single')
_385 = P('axis', _177, 'T2', 'single')
_386 = (_384, _385, )
_387 = P('y', _42, 'T', 'single')
_388 = (_387, )
_389 = {'exclusive': _33, 'reverse': _33}
_390 = frozenset(['float32', 'float64', 'int32', 'int64', 'uint32', 'uint64'])
_391 = P('x', _390, 'T', 'single')
_392 = (_391, _385, )
_393 = P('y', _390, 'T', 'single')
_394 = (_393, )
_395 = P('dft_length', _177, 'T2', 'optional')
_396 = (_147, _395, )
_397 = P('output', _22, 'T1', 'single')
_398 = (_397, )
_399 = {'axis': _76, 'inverse': _33, 'onesided': _33}
_400 = P('axis', _59, '', 'optional')
_401 = (_147, _395, _400, )
_402 = {'inverse': _33, 'onesided': _33}
_403 = P('offset', _0, 'T', 'single')
_404 = P('mask', _0, 'T', 'optional')
_405 = (_1, _364, _403, _365, _404, )
_406 = {'dilations': _5, 'group': _76, 'kernel_shape': _5, 'offset_group': _76, 'pads': _5, 'strides': _5}
_407 = P('offset', _22, 'T', 'single')
_408 = P('mask', _22, 'T', 'optional')
_409 = (_106, _368, _407, _369, _408, )
_410 = (_296, )
_411 = {'blocksize': _154}
_412 = A('string', False, False, 'DCR')
_413 = {'blocksize': _154, 'mode': _412}
_414 = (_288, )
_415 = frozenset(['int32', 'int8', 'uint8'])
_416 = P('x', _415, 'T', 'single')
_417 = P('x_scale', _256, '', 'single')
_418 = P('x_zero_point', _415, 'T', 'optional')
_419 = (_416, _417, _418, )
_420 = P('y', _256, '', 'single')
_421 = (_420, )
_422 = {'axis': _76}
_423 = frozenset(['float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'int32', 'int8', 'uint8'])
_424 = P('x', _423, 'T1', 'single')
_425 = P('x_scale', _244, 'T2', 'single')
_426 = P('x_zero_point', _423, 'T1', 'optional')
_427 = (_424, _425, _426, )
_428 = P('y', _244, 'T2', 'single')
_429 = (_428, )
_430 = frozenset(['float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'int16', 'int32', 'int4', 'int8', 'uint16', 'uint4', 'uint8'])
_431 = P('x', _430, 'T1', 'single')
_432 = P('x_zero_point', _430, 'T1', 'optional')
_433 = (_431, _425, _432, )
_434 = {'axis': _76, 'block_size': _33}
_435 = frozenset(['float4_e2m1fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'int16', 'int32', 'int4', 'int8', 'uint16', 'uint4', 'uint8'])
_436 = P('x', _435, 'T1', 'single')
_437 = P('x_zero_point', _435, 'T1', 'optional')
_438 = (_436, _425, _437, )
_439 = P('y', _244, 'T3', 'single')
_440 = (_439, )
_441 = {'axis': _76, 'block_size': _33, 'output_dtype': _33}
_442 = frozenset(['bfloat16', 'float16', 'float32', 'float8_e8m0fnu'])
_443 = P('x_scale', _442, 'T2', 'single')
_444 = (_436, _443, _437, )
_445 = frozenset(['float4_e2m1fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'int16', 'int2', 'int32', 'int4', 'int8', 'uint16', 'uint2', 'uint4', 'uint8'])
_446 = P('x', _445, 'T1', 'single')
_447 = P('x_zero_point', _445, 'T1', 'optional')
_448 = (_446, _443, _447, )
_449 = frozenset(['float4_e2m1fn', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'int16', 'int2', 'int32', 'int4', 'int8', 'uint16', 'uint2', 'uint4', 'uint8'])
_450 = P('x', _449, 'T1', 'single')
_451 = P('x_zero_point', _449, 'T1', 'optional')
_452 = (_450, _443, _451, )
_453 = frozenset(['uint8'])
_454 = P('x', _453, '', 'single')
_455 = (_454, )
_456 = P('y', _22, 'T', 'single')
_457 = (_456, )
_458 = {'format': _162, 'output_dtype': _76, 'shape': _101}
_459 = frozenset(['float16', 'float32'])
_460 = P('c2c_attention', _459, 'T', 'single')
_461 = P('c2p_attention', _459, 'T', 'single')
_462 = P('p2c_attention', _459, 'T', 'single')
_463 = (_460, _461, _462, )
_464 = P('disentangled_attention', _459, 'T', 'single')
_465 = (_464, )
_466 = A('float', False, True, None)
_467 = {'factor': _466, 'span': _154}
_468 = P('data', _0, 'T', 'single')
_469 = (_468, )
_470 = (_20, _404, )
_471 = A('float', False, False, 0.5)
_472 = {'consumed_inputs': _5, 'is_test': _33, 'ratio': _471}
_473 = {'is_test': _33, 'ratio': _471}
_474 = {'ratio': _471}
_475 = P('mask', _66, 'T1', 'optional')
_476 = (_20, _475, )
_477 = P('ratio', _0, 'T1', 'optional')
_478 = P('training_mode', _66, 'T2', 'optional')
_479 = (_468, _477, _478, )
_480 = P('mask', _66, 'T2', 'optional')
_481 = (_20, _480, )
_482 = {'seed': _32}
_483 = P('data', _22, 'T', 'single')
_484 = (_483, _477, _478, )
_485 = (_25, _480, )
_486 = frozenset(['bfloat16', 'float16', 'float32', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz'])
_487 = P('data', _486, 'T', 'single')
_488 = P('ratio', _486, 'T1', 'optional')
_489 = (_487, _488, _478, )
_490 = P('output', _486, 'T', 'single')
_491 = (_490, _480, )
_492 = P('x', _256, 'T1', 'single')
_493 = (_492, )
_494 = P('y', _453, 'T2', 'single')
_495 = P('y_scale', _256, '', 'single')
_496 = P('y_zero_point', _453, 'T2', 'single')
_497 = (_494, _495, _496, )
_498 = P('data', _295, 'T', 'single')
_499 = P('starts', _177, 'Tind', 'single')
_500 = P('ends', _177, 'Tind', 'single')
_501 = P('axes', _177, 'Tind', 'optional')
_502 = (_498, _499, _500, _501, _54, )
_503 = P('boxes', _459, 'T', 'single')
_504 = P('scores', _459, 'T', 'single')
_505 = P('anchors', _459, 'T', 'optional')
_506 = (_503, _504, _505, )
_507 = P('num_detections', _377, '', 'single')
_508 = P('detection_boxes', _459, 'T', 'single')
_509 = P('detection_scores', _459, 'T', 'single')
_510 = P('detection_classes', _377, '', 'single')
_511 = (_507, _508, _509, _510, )
_512 = {'background_class': _154, 'box_coding': _154, 'iou_threshold': _466, 'max_output_boxes': _154, 'plugin_version': _162, 'score_activation': _154, 'score_threshold': _466}
_513 = P('Inputs', _7, 'T', 'variadic')
_514 = (_513, )
_515 = P('Output', _7, 'T', 'single')
_516 = (_515, )
_517 = {'equation': _162}
_518 = P('Inputs', _13, 'T', 'variadic')
_519 = (_518, )
_520 = P('Output', _13, 'T', 'single')
_521 = (_520, )
_522 = {'alpha': _56, 'consumed_inputs': _5}
_523 = frozenset(['bool', 'int32', 'int64'])
_524 = P('A', _523, 'T', 'single')
_525 = P('B', _523, 'T', 'single')
_526 = (_524, _525, )
_527 = P('A', _183, 'T', 'single')
_528 = P('B', _183, 'T', 'single')
_529 = (_527, _528, )
_530 = P('A', _81, 'T', 'single')
_531 = P('B', _81, 'T', 'single')
_532 = (_530, _531, )
_533 = P('A', _192, 'T', 'single')
_534 = P('B', _192, 'T', 'single')
_535 = (_533, _534, )
_536 = (_276, )
_537 = P('shape', _59, '', 'single')
_538 = (_296, _537, )
_539 = (_288, _537, )
_540 = {'dtype': _32, 'k': _33}
_541 = P('input', _81, 'T1', 'single')
_542 = (_541, )
_543 = P('input', _332, 'T', 'single')
_544 = (_543, )
_545 = P('input', _335, 'T', 'single')
_546 = (_545, )
_547 = P('input', _338, 'T', 'single')
_548 = (_547, )
_549 = P('input', _341, 'T', 'single')
_550 = (_549, )
_551 = P('R', _0, 'T', 'single')
_552 = P('sequence_lens', _377, 'T1', 'optional')
_553 = P('initial_h', _0, 'T', 'optional')
_554 = (_1, _364, _551, _365, _552, _553, )
_555 = P('Y', _0, 'T', 'optional')
_556 = P('Y_h', _0, 'T', 'single')
_557 = (_555, _556, )
_558 = A('string', False, False, 'foward')
_559 = {'activation_alpha': _325, 'activation_beta': _325, 'activations': _327, 'clip': _94, 'direction': _558, 'hidden_size': _32, 'output_sequence': _33}
_560 = P('Y_h', _0, 'T', 'optional')
_561 = (_555, _560, )
_562 = A('string', False, False, 'forward')
_563 = {'activation_alpha': _325, 'activation_beta': _325, 'activations': _327, 'clip': _94, 'direction': _562, 'hidden_size': _32, 'linear_before_reset': _33, 'output_sequence': _33}
_564 = {'activation_alpha': _325, 'activation_beta': _325, 'activations': _327, 'clip': _94, 'direction': _562, 'hidden_size': _32, 'linear_before_reset': _33}
_565 = {'activation_alpha': _325, 'activation_beta': _325, 'activations': _327, 'clip': _94, 'direction': _562, 'hidden_size': _32, 'layout': _33, 'linear_before_reset': _33}
_566 = P('R', _22, 'T', 'single')
_567 = P('initial_h', _22, 'T', 'optional')
_568 = (_106, _368, _566, _369, _552, _567, )
_569 = P('Y', _22, 'T', 'optional')
_570 = P('Y_h', _22, 'T', 'optional')
_571 = (_569, _570, )
_572 = P('hidden_prev', _0, 'T', 'single')
_573 = P('gates', _0, 'T', 'single')
_574 = P('seq_lengths', _0, 'T', 'single')
_575 = P('t', _0, 'T', 'single')
_576 = (_572, _573, _574, _575, )
_577 = P('hidden', _0, 'T', 'single')
_578 = (_577, )
_579 = {'drop_states': _32}
_580 = P('indices', _177, 'Tind', 'single')
_581 = (_498, _580, )
_582 = {'axis': _33}
_583 = P('data', _262, 'T', 'single')
_584 = (_583, _580, )
_585 = P('indices', _59, '', 'single')
_586 = (_498, _585, )
_587 = {'batch_dims': _33}
_588 = (_583, _585, )
_589 = P('A', _22, 'T', 'single')
_590 = (_589, _126, )
_591 = {'approximate': _253}
_592 = (_27, _28, _30, )
_593 = {'alpha': _56, 'beta': _56, 'broadcast': _33, 'transA': _33, 'transB': _33}
_594 = {'alpha': _56, 'beta': _56, 'transA': _33, 'transB': _33}
_595 = (_36, _37, _39, )
_596 = P('Y', _35, 'T', 'single')
_597 = (_596, )
_598 = P('C', _35, 'T', 'optional')
_599 = (_36, _37, _598, )
_600 = P('C', _42, 'T', 'optional')
_601 = (_43, _44, _600, )
_602 = P('Y', _42, 'T', 'single')
_603 = (_602, )
_604 = P('shape', _0, 'T', 'optional')
_605 = (_604, )
_606 = {'extra_shape': _5, 'input_as_shape': _32, 'shape': _5, 'values': _325}
_607 = A('float', False, False, 2.0)
_608 = {'p': _607}
_609 = A('int', False, False, 2)
_610 = {'p': _609}
_611 = P('A', _7, 'T', 'single')
_612 = P('B', _7, 'T', 'single')
_613 = (_611, _612, )
_614 = P('X', _295, 'T1', 'single')
_615 = P('grid', _0, 'T2', 'single')
_616 = (_614, _615, )
_617 = P('Y', _295, 'T1', 'single')
_618 = (_617, )
_619 = A('string', False, False, 'bilinear')
_620 = A('string', False, False, 'zeros')
_621 = {'align_corners': _33, 'mode': _619, 'padding_mode': _620}
_622 = A('string', False, False, 'linear')
_623 = {'align_corners': _33, 'mode': _622, 'padding_mode': _620}
_624 = P('X', _262, 'T1', 'single')
_625 = P('grid', _22, 'T2', 'single')
_626 = (_624, _625, )
_627 = P('Y', _262, 'T1', 'single')
_628 = (_627, )
_629 = P('bias', _22, 'T', 'single')
_630 = (_106, _125, _629, )
_631 = {'epsilon': _119, 'num_groups': _154}
_632 = {'epsilon': _119, 'num_groups': _154, 'stash_type': _76}
_633 = P('weights', _22, 'T', 'single')
_634 = P('group_indices', _177, 'Tind', 'single')
_635 = P('bias', _22, 'T', 'optional')
_636 = (_23, _633, _634, _635, )
_637 = {'transB': _33}
_638 = A('float', False, False, 0.5400000214576721)
_639 = A('float', False, False, 0.46000000834465027)
_640 = {'alpha': _638, 'beta': _639, 'output_datatype': _76, 'periodic': _76}
_641 = A('float', False, False, 0.20000000298023224)
_642 = {'alpha': _641, 'beta': _471, 'consumed_inputs': _5}
_643 = {'alpha': _641, 'beta': _471}
_644 = {'axis': _98}
_645 = frozenset(['bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'sequence(bool)', 'sequence(complex128)', 'sequence(complex64)', 'sequence(float16)', 'sequence(float32)', 'sequence(float64)', 'sequence(int16)', 'sequence(int32)', 'sequence(int64)', 'sequence(int8)', 'sequence(string)', 'sequence(uint16)', 'sequence(uint32)', 'sequence(uint64)', 'sequence(uint8)', 'string', 'uint16', 'uint32', 'uint64', 'uint8'])
_646 = P('input', _645, 'V', 'single')
_647 = (_646, )
_648 = P('output', _645, 'V', 'single')
_649 = (_648, )
_650 = frozenset(['bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'optional(bool)', 'optional(complex128)', 'optional(complex64)', 'optional(float16)', 'optional(float32)', 'optional(float64)', 'optional(int16)', 'optional(int32)', 'optional(int64)', 'optional(int8)', 'optional(sequence(bool))', 'optional(sequence(complex128))', 'optional(sequence(complex64))', 'optional(sequence(float16))', 'optional(sequence(float32))', 'optional(sequence(float64))', 'optional(sequence(int16))', 'optional(sequence(int32))', 'optional(sequence(int64))', 'optional(sequence(int8))', 'optional(sequence(string))', 'optional(sequence(uint16))', 'optional(sequence(uint32))', 'optional(sequence(uint64))', 'optional(sequence(uint8))', 'optional(string)', 'optional(uint16)', 'optional(uint32)', 'optional(uint64)', 'optional(uint8)', 'sequence(bool)', 'sequence(complex128)', 'sequence(complex64)', 'sequence(float16)', 'sequence(float32)', 'sequence(float64)', 'sequence(int16)', 'sequence(int32)', 'sequence(int64)', 'sequence(int8)', 'sequence(string)', 'sequence(uint16)', 'sequence(uint32)', 'sequence(uint64)', 'sequence(uint8)', 'string', 'uint16', 'uint32', 'uint64', 'uint8'])
_651 = P('input', _650, 'V', 'single')
_652 = (_651, )
_653 = P('output', _650, 'V', 'single')
_654 = (_653, )
_655 = frozenset(['bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'int16', 'int32', 'int64', 'int8', 'optional(bool)', 'optional(complex128)', 'optional(complex64)', 'optional(float16)', 'optional(float32)', 'optional(float64)', 'optional(int16)', 'optional(int32)', 'optional(int64)', 'optional(int8)', 'optional(sequence(bool))', 'optional(sequence(complex128))', 'optional(sequence(complex64))', 'optional(sequence(float16))', 'optional(sequence(float32))', 'optional(sequence(float64))', 'optional(sequence(int16))', 'optional(sequence(int32))', 'optional(sequence(int64))', 'optional(sequence(int8))', 'optional(sequence(string))', 'optional(sequence(uint16))', 'optional(sequence(uint32))', 'optional(sequence(uint64))', 'optional(sequence(uint8))', 'optional(string)', 'optional(uint16)', 'optional(uint32)', 'optional(uint64)', 'optional(uint8)', 'sequence(bool)', 'sequence(complex128)', 'sequence(complex64)', 'sequence(float16)', 'sequence(float32)', 'sequence(float64)', 'sequence(int16)', 'sequence(int32)', 'sequence(int64)', 'sequence(int8)', 'sequence(string)', 'sequence(uint16)', 'sequence(uint32)', 'sequence(uint64)', 'sequence(uint8)', 'string', 'uint16', 'uint32', 'uint64', 'uint8'])
_656 = P('input', _655, 'V', 'single')
_657 = (_656, )
_658 = P('output', _655, 'V', 'single')
_659 = (_658, )
_660 = frozenset(['bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'int16', 'int32', 'int4', 'int64', 'int8', 'optional(bool)', 'optional(complex128)', 'optional(complex64)', 'optional(float16)', 'optional(float32)', 'optional(float64)', 'optional(int16)', 'optional(int32)', 'optional(int64)', 'optional(int8)', 'optional(sequence(bool))', 'optional(sequence(complex128))', 'optional(sequence(complex64))', 'optional(sequence(float16))', 'optional(sequence(float32))', 'optional(sequence(float64))', 'optional(sequence(int16))', 'optional(sequence(int32))', 'optional(sequence(int64))', 'optional(sequence(int8))', 'optional(sequence(string))', 'optional(sequence(uint16))', 'optional(sequence(uint32))', 'optional(sequence(uint64))', 'optional(sequence(uint8))', 'optional(string)', 'optional(uint16)', 'optional(uint32)', 'optional(uint64)', 'optional(uint8)', 'sequence(bool)', 'sequence(complex128)', 'sequence(complex64)', 'sequence(float16)', 'sequence(float32)', 'sequence(float64)', 'sequence(int16)', 'sequence(int32)', 'sequence(int64)', 'sequence(int8)', 'sequence(string)', 'sequence(uint16)', 'sequence(uint32)', 'sequence(uint64)', 'sequence(uint8)', 'string', 'uint16', 'uint32', 'uint4', 'uint64', 'uint8'])
_661 = P('input', _660, 'V', 'single')
_662 = (_661, )
_663 = P('output', _660, 'V', 'single')
_664 = (_663, )
_665 = frozenset(['bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'int16', 'int32', 'int4', 'int64', 'int8', 'optional(bool)', 'optional(complex128)', 'optional(complex64)', 'optional(float16)', 'optional(float32)', 'optional(float64)', 'optional(int16)', 'optional(int32)', 'optional(int64)', 'optional(int8)', 'optional(sequence(bool))', 'optional(sequence(complex128))', 'optional(sequence(complex64))', 'optional(sequence(float16))', 'optional(sequence(float32))', 'optional(sequence(float64))', 'optional(sequence(int16))', 'optional(sequence(int32))', 'optional(sequence(int64))', 'optional(sequence(int8))', 'optional(sequence(string))', 'optional(sequence(uint16))', 'optional(sequence(uint32))', 'optional(sequence(uint64))', 'optional(sequence(uint8))', 'optional(string)', 'optional(uint16)', 'optional(uint32)', 'optional(uint64)', 'optional(uint8)', 'sequence(bool)', 'sequence(complex128)', 'sequence(complex64)', 'sequence(float16)', 'sequence(float32)', 'sequence(float64)', 'sequence(int16)', 'sequence(int32)', 'sequence(int64)', 'sequence(int8)', 'sequence(string)', 'sequence(uint16)', 'sequence(uint32)', 'sequence(uint64)', 'sequence(uint8)', 'string', 'uint16', 'uint32', 'uint4', 'uint64', 'uint8'])
_666 = P('input', _665, 'V', 'single')
_667 = (_666, )
_668 = P('output', _665, 'V', 'single')
_669 = (_668, )
_670 = frozenset(['bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int32', 'int4', 'int64', 'int8', 'optional(bool)', 'optional(complex128)', 'optional(complex64)', 'optional(float16)', 'optional(float32)', 'optional(float64)', 'optional(int16)', 'optional(int32)', 'optional(int64)', 'optional(int8)', 'optional(sequence(bool))', 'optional(sequence(complex128))', 'optional(sequence(complex64))', 'optional(sequence(float16))', 'optional(sequence(float32))', 'optional(sequence(float64))', 'optional(sequence(int16))', 'optional(sequence(int32))', 'optional(sequence(int64))', 'optional(sequence(int8))', 'optional(sequence(string))', 'optional(sequence(uint16))', 'optional(sequence(uint32))', 'optional(sequence(uint64))', 'optional(sequence(uint8))', 'optional(string)', 'optional(uint16)', 'optional(uint32)', 'optional(uint64)', 'optional(uint8)', 'sequence(bool)', 'sequence(complex128)', 'sequence(complex64)', 'sequence(float16)', 'sequence(float32)', 'sequence(float64)', 'sequence(int16)', 'sequence(int32)', 'sequence(int64)', 'sequence(int8)', 'sequence(string)', 'sequence(uint16)', 'sequence(uint32)', 'sequence(uint64)', 'sequence(uint8)', 'string', 'uint16', 'uint32', 'uint4', 'uint64', 'uint8'])
_671 = P('input', _670, 'V', 'single')
_672 = (_671, )
_673 = P('output', _670, 'V', 'single')
_674 = (_673, )
_675 = frozenset(['bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'optional(bool)', 'optional(complex128)', 'optional(complex64)', 'optional(float16)', 'optional(float32)', 'optional(float64)', 'optional(int16)', 'optional(int32)', 'optional(int64)', 'optional(int8)', 'optional(sequence(bool))', 'optional(sequence(complex128))', 'optional(sequence(complex64))', 'optional(sequence(float16))', 'optional(sequence(float32))', 'optional(sequence(float64))', 'optional(sequence(int16))', 'optional(sequence(int32))', 'optional(sequence(int64))', 'optional(sequence(int8))', 'optional(sequence(string))', 'optional(sequence(uint16))', 'optional(sequence(uint32))', 'optional(sequence(uint64))', 'optional(sequence(uint8))', 'optional(string)', 'optional(uint16)', 'optional(uint32)', 'optional(uint64)', 'optional(uint8)', 'sequence(bool)', 'sequence(complex128)', 'sequence(complex64)', 'sequence(float16)', 'sequence(float32)', 'sequence(float64)', 'sequence(int16)', 'sequence(int32)', 'sequence(int64)', 'sequence(int8)', 'sequence(string)', 'sequence(uint16)', 'sequence(uint32)', 'sequence(uint64)', 'sequence(uint8)', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'])
_676 = P('input', _675, 'V', 'single')
_677 = (_676, )
_678 = P('output', _675, 'V', 'single')
_679 = (_678, )
_680 = P('cond', _66, 'B', 'single')
_681 = (_680, )
_682 = P('outputs', _295, '', 'variadic')
_683 = (_682, )
_684 = A('graph', False, True, None)
_685 = {'else_branch': _684, 'then_branch': _684}
_686 = frozenset(['bool', 'complex128', 'complex64', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'sequence(bool)', 'sequence(complex128)', 'sequence(complex64)', 'sequence(float16)', 'sequence(float32)', 'sequence(float64)', 'sequence(int16)', 'sequence(int32)', 'sequence(int64)', 'sequence(int8)', 'sequence(string)', 'sequence(uint16)', 'sequence(uint32)', 'sequence(uint64)', 'sequence(uint8)', 'string', 'uint16', 'uint32', 'uint64', 'uint8'])
_687 = P('outputs', _686, '', 'variadic')
_688 = (_687, )
_689 = frozenset(['bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'optional(bfloat16)', 'optional(bool)', 'optional(complex128)', 'optional(complex64)', 'optional(float16)', 'optional(float32)', 'optional(float64)', 'optional(int16)', 'optional(int32)', 'optional(int64)', 'optional(int8)', 'optional(sequence(bfloat16))', 'optional(sequence(bool))', 'optional(sequence(complex128))', 'optional(sequence(complex64))', 'optional(sequence(float16))', 'optional(sequence(float32))', 'optional(sequence(float64))', 'optional(sequence(int16))', 'optional(sequence(int32))', 'optional(sequence(int64))', 'optional(sequence(int8))', 'optional(sequence(string))', 'optional(sequence(uint16))', 'optional(sequence(uint32))', 'optional(sequence(uint64))', 'optional(sequence(uint8))', 'optional(string)', 'optional(uint16)', 'optional(uint32)', 'optional(uint64)', 'optional(uint8)', 'sequence(bfloat16)', 'sequence(bool)', 'sequence(complex128)', 'sequence(complex64)', 'sequence(float16)', 'sequence(float32)', 'sequence(float64)', 'sequence(int16)', 'sequence(int32)', 'sequence(int64)', 'sequence(int8)', 'sequence(string)', 'sequence(uint16)', 'sequence(uint32)', 'sequence(uint64)', 'sequence(uint8)', 'string', 'uint16', 'uint32', 'uint64', 'uint8'])
_690 = P('outputs', _689, '', 'variadic')
_691 = (_690, )
_692 = frozenset(['bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'int16', 'int32', 'int64', 'int8', 'optional(bfloat16)', 'optional(bool)', 'optional(complex128)', 'optional(complex64)', 'optional(float16)', 'optional(float32)', 'optional(float64)', 'optional(float8_e4m3fn)', 'optional(float8_e4m3fnuz)', 'optional(float8_e5m2)', 'optional(float8_e5m2fnuz)', 'optional(int16)', 'optional(int32)', 'optional(int64)', 'optional(int8)', 'optional(sequence(bfloat16))', 'optional(sequence(bool))', 'optional(sequence(complex128))', 'optional(sequence(complex64))', 'optional(sequence(float16))', 'optional(sequence(float32))', 'optional(sequence(float64))', 'optional(sequence(int16))', 'optional(sequence(int32))', 'optional(sequence(int64))', 'optional(sequence(int8))', 'optional(sequence(string))', 'optional(sequence(uint16))', 'optional(sequence(uint32))', 'optional(sequence(uint64))', 'optional(sequence(uint8))', 'optional(string)', 'optional(uint16)', 'optional(uint32)', 'optional(uint64)', 'optional(uint8)', 'sequence(bfloat16)', 'sequence(bool)', 'sequence(complex128)', 'sequence(complex64)', 'sequence(float16)', 'sequence(float32)', 'sequence(float64)', 'sequence(float8_e4m3fn)', 'sequence(float8_e4m3fnuz)', 'sequence(float8_e5m2)', 'sequence(float8_e5m2fnuz)', 'sequence(int16)', 'sequence(int32)', 'sequence(int64)', 'sequence(int8)', 'sequence(string)', 'sequence(uint16)', 'sequence(uint32)', 'sequence(uint64)', 'sequence(uint8)', 'string', 'uint16', 'uint32', 'uint64', 'uint8'])
_693 = P('outputs', _692, '', 'variadic')
_694 = (_693, )
_695 = frozenset(['bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'int16', 'int32', 'int4', 'int64', 'int8', 'optional(bfloat16)', 'optional(bool)', 'optional(complex128)', 'optional(complex64)', 'optional(float16)', 'optional(float32)', 'optional(float64)', 'optional(float8_e4m3fn)', 'optional(float8_e4m3fnuz)', 'optional(float8_e5m2)', 'optional(float8_e5m2fnuz)', 'optional(int16)', 'optional(int32)', 'optional(int4)', 'optional(int64)', 'optional(int8)', 'optional(sequence(bfloat16))', 'optional(sequence(bool))', 'optional(sequence(complex128))', 'optional(sequence(complex64))', 'optional(sequence(float16))', 'optional(sequence(float32))', 'optional(sequence(float64))', 'optional(sequence(int16))', 'optional(sequence(int32))', 'optional(sequence(int64))', 'optional(sequence(int8))', 'optional(sequence(string))', 'optional(sequence(uint16))', 'optional(sequence(uint32))', 'optional(sequence(uint64))', 'optional(sequence(uint8))', 'optional(string)', 'optional(uint16)', 'optional(uint32)', 'optional(uint4)', 'optional(uint64)', 'optional(uint8)', 'sequence(bfloat16)', 'sequence(bool)', 'sequence(complex128)', 'sequence(complex64)', 'sequence(float16)', 'sequence(float32)', 'sequence(float64)', 'sequence(float8_e4m3fn)', 'sequence(float8_e4m3fnuz)', 'sequence(float8_e5m2)', 'sequence(float8_e5m2fnuz)', 'sequence(int16)', 'sequence(int32)', 'sequence(int4)', 'sequence(int64)', 'sequence(int8)', 'sequence(string)', 'sequence(uint16)', 'sequence(uint32)', 'sequence(uint4)', 'sequence(uint64)', 'sequence(uint8)', 'string', 'uint16', 'uint32', 'uint4', 'uint64', 'uint8'])
_696 = P('outputs', _695, '', 'variadic')
_697 = (_696, )
_698 = frozenset(['bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'int16', 'int32', 'int4', 'int64', 'int8', 'optional(bfloat16)', 'optional(bool)', 'optional(complex128)', 'optional(complex64)', 'optional(float16)', 'optional(float32)', 'optional(float4_e2m1fn)', 'optional(float64)', 'optional(float8_e4m3fn)', 'optional(float8_e4m3fnuz)', 'optional(float8_e5m2)', 'optional(float8_e5m2fnuz)', 'optional(int16)', 'optional(int32)', 'optional(int4)', 'optional(int64)', 'optional(int8)', 'optional(sequence(bfloat16))', 'optional(sequence(bool))', 'optional(sequence(complex128))', 'optional(sequence(complex64))', 'optional(sequence(float16))', 'optional(sequence(float32))', 'optional(sequence(float64))', 'optional(sequence(int16))', 'optional(sequence(int32))', 'optional(sequence(int64))', 'optional(sequence(int8))', 'optional(sequence(string))', 'optional(sequence(uint16))', 'optional(sequence(uint32))', 'optional(sequence(uint64))', 'optional(sequence(uint8))', 'optional(string)', 'optional(uint16)', 'optional(uint32)', 'optional(uint4)', 'optional(uint64)', 'optional(uint8)', 'sequence(bfloat16)', 'sequence(bool)', 'sequence(complex128)', 'sequence(complex64)', 'sequence(float16)', 'sequence(float32)', 'sequence(float4_e2m1fn)', 'sequence(float64)', 'sequence(float8_e4m3fn)', 'sequence(float8_e4m3fnuz)', 'sequence(float8_e5m2)', 'sequence(float8_e5m2fnuz)', 'sequence(int16)', 'sequence(int32)', 'sequence(int4)', 'sequence(int64)', 'sequence(int8)', 'sequence(string)', 'sequence(uint16)', 'sequence(uint32)', 'sequence(uint4)', 'sequence(uint64)', 'sequence(uint8)', 'string', 'uint16', 'uint32', 'uint4', 'uint64', 'uint8'])
_699 = P('outputs', _698, '', 'variadic')
_700 = (_699, )
_701 = frozenset(['bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int32', 'int4', 'int64', 'int8', 'optional(bfloat16)', 'optional(bool)', 'optional(complex128)', 'optional(complex64)', 'optional(float16)', 'optional(float32)', 'optional(float4_e2m1fn)', 'optional(float64)', 'optional(float8_e4m3fn)', 'optional(float8_e4m3fnuz)', 'optional(float8_e5m2)', 'optional(float8_e5m2fnuz)', 'optional(float8_e8m0fnu)', 'optional(int16)', 'optional(int32)', 'optional(int4)', 'optional(int64)', 'optional(int8)', 'optional(sequence(bfloat16))', 'optional(sequence(bool))', 'optional(sequence(complex128))', 'optional(sequence(complex64))', 'optional(sequence(float16))', 'optional(sequence(float32))', 'optional(sequence(float64))', 'optional(sequence(int16))', 'optional(sequence(int32))', 'optional(sequence(int64))', 'optional(sequence(int8))', 'optional(sequence(string))', 'optional(sequence(uint16))', 'optional(sequence(uint32))', 'optional(sequence(uint64))', 'optional(sequence(uint8))', 'optional(string)', 'optional(uint16)', 'optional(uint32)', 'optional(uint4)', 'optional(uint64)', 'optional(uint8)', 'sequence(bfloat16)', 'sequence(bool)', 'sequence(complex128)', 'sequence(complex64)', 'sequence(float16)', 'sequence(float32)', 'sequence(float4_e2m1fn)', 'sequence(float64)', 'sequence(float8_e4m3fn)', 'sequence(float8_e4m3fnuz)', 'sequence(float8_e5m2)', 'sequence(float8_e5m2fnuz)', 'sequence(float8_e8m0fnu)', 'sequence(int16)', 'sequence(int32)', 'sequence(int4)', 'sequence(int64)', 'sequence(int8)', 'sequence(string)', 'sequence(uint16)', 'sequence(uint32)', 'sequence(uint4)', 'sequence(uint64)', 'sequence(uint8)', 'string', 'uint16', 'uint32', 'uint4', 'uint64', 'uint8'])
_702 = P('outputs', _701, '', 'variadic')
_703 = (_702, )
_704 = frozenset(['bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'optional(bfloat16)', 'optional(bool)', 'optional(complex128)', 'optional(complex64)', 'optional(float16)', 'optional(float32)', 'optional(float4_e2m1fn)', 'optional(float64)', 'optional(float8_e4m3fn)', 'optional(float8_e4m3fnuz)', 'optional(float8_e5m2)', 'optional(float8_e5m2fnuz)', 'optional(float8_e8m0fnu)', 'optional(int16)', 'optional(int2)', 'optional(int32)', 'optional(int4)', 'optional(int64)', 'optional(int8)', 'optional(sequence(bfloat16))', 'optional(sequence(bool))', 'optional(sequence(complex128))', 'optional(sequence(complex64))', 'optional(sequence(float16))', 'optional(sequence(float32))', 'optional(sequence(float64))', 'optional(sequence(int16))', 'optional(sequence(int32))', 'optional(sequence(int64))', 'optional(sequence(int8))', 'optional(sequence(string))', 'optional(sequence(uint16))', 'optional(sequence(uint32))', 'optional(sequence(uint64))', 'optional(sequence(uint8))', 'optional(string)', 'optional(uint16)', 'optional(uint2)', 'optional(uint32)', 'optional(uint4)', 'optional(uint64)', 'optional(uint8)', 'sequence(bfloat16)', 'sequence(bool)', 'sequence(complex128)', 'sequence(complex64)', 'sequence(float16)', 'sequence(float32)', 'sequence(float4_e2m1fn)', 'sequence(float64)', 'sequence(float8_e4m3fn)', 'sequence(float8_e4m3fnuz)', 'sequence(float8_e5m2)', 'sequence(float8_e5m2fnuz)', 'sequence(float8_e8m0fnu)', 'sequence(int16)', 'sequence(int2)', 'sequence(int32)', 'sequence(int4)', 'sequence(int64)', 'sequence(int8)', 'sequence(string)', 'sequence(uint16)', 'sequence(uint2)', 'sequence(uint32)', 'sequence(uint4)', 'sequence(uint64)', 'sequence(uint8)', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'])
_705 = P('outputs', _704, '', 'variadic')
_706 = (_705, )
_707 = P('encoded_stream', _453, 'T1', 'single')
_708 = (_707, )
_709 = P('image', _453, 'T2', 'single')
_710 = (_709, )
_711 = A('string', False, False, 'RGB')
_712 = {'pixel_format': _711}
_713 = {'bias': _325, 'scale': _56}
_714 = (_18, _110, _28, )
_715 = {'consumed_inputs': _5, 'epsilon': _119}
_716 = {'epsilon': _119}
_717 = (_23, _125, _126, )
_718 = frozenset(['float32', 'float64'])
_719 = P('X', _718, 'T1', 'single')
_720 = (_719, )
_721 = P('Y', _66, 'T2', 'single')
_722 = (_721, )
_723 = {'detect_negative': _76, 'detect_positive': _76}
_724 = P('X', _486, 'T1', 'single')
_725 = (_724, )
_726 = P('X', _0, 'T1', 'single')
_727 = (_726, )
_728 = P('X', _22, 'T1', 'single')
_729 = (_728, )
_730 = A('float', False, False, 9.999999747378752e-05)
_731 = A('float', False, False, 0.75)
_732 = {'alpha': _730, 'beta': _731, 'bias': _56, 'size': _154}
_733 = P('initial_c', _0, 'T', 'optional')
_734 = P('P', _0, 'T', 'optional')
_735 = (_1, _364, _551, _365, _552, _553, _733, _734, )
_736 = P('Y_c', _0, 'T', 'optional')
_737 = (_555, _560, _736, )
_738 = {'activation_alpha': _325, 'activation_beta': _325, 'activations': _327, 'clip': _94, 'direction': _562, 'hidden_size': _32, 'input_forget': _33, 'output_sequence': _33}
_739 = {'activation_alpha': _325, 'activation_beta': _325, 'activations': _327, 'clip': _94, 'direction': _562, 'hidden_size': _32, 'input_forget': _33}
_740 = {'activation_alpha': _325, 'activation_beta': _325, 'activations': _327, 'clip': _94, 'direction': _562, 'hidden_size': _32, 'input_forget': _33, 'layout': _33}
_741 = P('initial_c', _22, 'T', 'optional')
_742 = P('P', _22, 'T', 'optional')
_743 = (_106, _368, _566, _369, _552, _567, _741, _742, )
_744 = P('Y_c', _22, 'T', 'optional')
_745 = (_569, _570, _744, )
_746 = P('Scale', _22, 'V', 'single')
_747 = P('B', _22, 'V', 'optional')
_748 = (_106, _746, _747, )
_749 = P('Y', _22, 'V', 'single')
_750 = P('Mean', _718, 'U', 'optional')
_751 = P('InvStdDev', _718, 'U', 'optional')
_752 = (_749, _750, _751, )
_753 = {'axis': _98, 'epsilon': _119, 'stash_type': _76}
_754 = P('Scale', _22, 'T', 'single')
_755 = (_106, _754, _369, )
_756 = frozenset(['bfloat16', 'float32'])
_757 = P('Mean', _756, 'U', 'optional')
_758 = P('InvStdDev', _756, 'U', 'optional')
_759 = (_108, _757, _758, )
_760 = A('float', False, False, 0.009999999776482582)
_761 = {'alpha': _760, 'consumed_inputs': _5}
_762 = {'alpha': _760}
_763 = P('query', _244, 'T', 'single')
_764 = P('key', _244, 'T', 'single')
_765 = P('value', _244, 'T', 'single')
_766 = P('past_state', _244, 'S', 'optional')
_767 = P('decay', _244, 'T', 'optional')
_768 = P('beta', _244, 'T', 'optional')
_769 = (_763, _764, _765, _766, _767, _768, )
_770 = P('present_state', _244, 'S', 'single')
_771 = (_250, _770, )
_772 = A('int', False, False, 64)
_773 = A('string', False, False, 'gated_delta')
_774 = {'chunk_size': _772, 'kv_num_heads': _154, 'q_num_heads': _154, 'scale': _57, 'update_rule': _773}
_775 = P('states', _244, 'S', 'optional')
_776 = (_250, _770, _775, )
_777 = {'chunk_size': _772, 'kv_num_heads': _154, 'q_num_heads': _154, 'scale': _57, 'update_rule': _773, 'v_num_heads': _33}
_778 = P('M', _59, 'I', 'optional')
_779 = P('cond', _66, 'B', 'optional')
_780 = P('v_initial', _295, '', 'variadic')
_781 = (_778, _779, _780, )
_782 = P('v_final_and_scan_outputs', _295, '', 'variadic')
_783 = (_782, )
_784 = {'body': _684}
_785 = P('v_initial', _686, '', 'variadic')
_786 = (_778, _779, _785, )
_787 = P('v_final_and_scan_outputs', _686, '', 'variadic')
_788 = (_787, )
_789 = P('v_initial', _689, '', 'variadic')
_790 = (_778, _779, _789, )
_791 = P('v_final_and_scan_outputs', _689, '', 'variadic')
_792 = (_791, )
_793 = P('v_initial', _692, '', 'variadic')
_794 = (_778, _779, _793, )
_795 = P('v_final_and_scan_outputs', _692, '', 'variadic')
_796 = (_795, )
_797 = P('v_initial', _695, '', 'variadic')
_798 = (_778, _779, _797, )
_799 = P('v_final_and_scan_outputs', _695, '', 'variadic')
_800 = (_799, )
_801 = P('v_initial', _698, '', 'variadic')
_802 = (_778, _779, _801, )
_803 = P('v_final_and_scan_outputs', _698, '', 'variadic')
_804 = (_803, )
_805 = P('v_initial', _701, '', 'variadic')
_806 = (_778, _779, _805, )
_807 = P('v_final_and_scan_outputs', _701, '', 'variadic')
_808 = (_807, )
_809 = P('v_initial', _704, '', 'variadic')
_810 = (_778, _779, _809, )
_811 = P('v_final_and_scan_outputs', _704, '', 'variadic')
_812 = (_811, )
_813 = {'axis': _98, 'p': _609}
_814 = {'auto_pad': _100, 'kernel_shape': _5, 'p': _607, 'pads': _5, 'strides': _5}
_815 = {'auto_pad': _100, 'kernel_shape': _101, 'p': _609, 'pads': _5, 'strides': _5}
_816 = {'auto_pad': _100, 'ceil_mode': _33, 'dilations': _5, 'kernel_shape': _101, 'p': _609, 'pads': _5, 'strides': _5}
_817 = P('A', _371, 'T1', 'single')
_818 = P('B', _371, 'T2', 'single')
_819 = P('a_zero_point', _371, 'T1', 'optional')
_820 = P('b_zero_point', _371, 'T2', 'optional')
_821 = (_817, _818, _819, _820, )
_822 = P('Y', _377, 'T3', 'single')
_823 = (_822, )
_824 = P('data_0', _0, 'T', 'variadic')
_825 = (_824, )
_826 = P('max', _0, 'T', 'single')
_827 = (_826, )
_828 = P('data_0', _7, 'T', 'variadic')
_829 = (_828, )
_830 = P('max', _7, 'T', 'single')
_831 = (_830, )
_832 = P('data_0', _13, 'T', 'variadic')
_833 = (_832, )
_834 = P('max', _13, 'T', 'single')
_835 = (_834, )
_836 = P('Indices', _59, 'I', 'optional')
_837 = (_3, _836, )
_838 = {'auto_pad': _100, 'kernel_shape': _101, 'pads': _5, 'storage_order': _33, 'strides': _5}
_839 = {'auto_pad': _100, 'ceil_mode': _33, 'dilations': _5, 'kernel_shape': _101, 'pads': _5, 'storage_order': _33, 'strides': _5}
_840 = frozenset(['float16', 'float32', 'float64', 'int8', 'uint8'])
_841 = P('X', _840, 'T', 'single')
_842 = (_841, )
_843 = P('Y', _840, 'T', 'single')
_844 = (_843, _836, )
_845 = frozenset(['bfloat16', 'float16', 'float32', 'float64', 'int8', 'uint8'])
_846 = P('X', _845, 'T', 'single')
_847 = (_846, )
_848 = P('Y', _845, 'T', 'single')
_849 = (_848, _836, )
_850 = P('rois', _0, 'T', 'single')
_851 = (_1, _850, )
_852 = {'pooled_shape': _101, 'spatial_scale': _56}
_853 = P('rois', _22, 'T', 'single')
_854 = (_106, _853, )
_855 = P('I', _59, 'T2', 'single')
_856 = P('output_shape', _59, 'T2', 'optional')
_857 = (_726, _855, _856, )
_858 = P('output', _0, 'T1', 'single')
_859 = (_858, )
_860 = {'kernel_shape': _101, 'pads': _5, 'strides': _5}
_861 = (_728, _855, _856, )
_862 = (_111, )
_863 = P('data_0', _22, 'T', 'variadic')
_864 = (_863, )
_865 = P('mean', _22, 'T', 'single')
_866 = (_865, )
_867 = {'across_channels': _33, 'normalize_variance': _76}
_868 = A('int', True, False, (0, 2, 3))
_869 = {'axes': _868}
_870 = A('float', False, False, 9.999999717180685e-10)
_871 = {'axes': _868, 'epsilon': _870}
_872 = P('num_mel_bins', _177, 'T1', 'single')
_873 = P('dft_length', _177, 'T1', 'single')
_874 = P('sample_rate', _177, 'T1', 'single')
_875 = P('lower_edge_hertz', _22, 'T2', 'single')
_876 = P('upper_edge_hertz', _22, 'T2', 'single')
_877 = (_872, _873, _874, _875, _876, )
_878 = P('output', _13, 'T3', 'single')
_879 = (_878, )
_880 = {'output_datatype': _76}
_881 = frozenset(['bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'int16', 'int32', 'int64', 'int8', 'sequence(bfloat16)', 'sequence(bool)', 'sequence(complex128)', 'sequence(complex64)', 'sequence(float16)', 'sequence(float32)', 'sequence(float64)', 'sequence(int16)', 'sequence(int32)', 'sequence(int64)', 'sequence(int8)', 'sequence(uint16)', 'sequence(uint32)', 'sequence(uint64)', 'sequence(uint8)', 'uint16', 'uint32', 'uint64', 'uint8'])
_882 = P('X', _881, 'T', 'single')
_883 = (_882, )
_884 = P('Y', _881, 'T', 'single')
_885 = (_884, )
_886 = P('min', _0, 'T', 'single')
_887 = (_886, )
_888 = P('min', _7, 'T', 'single')
_889 = (_888, )
_890 = P('min', _13, 'T', 'single')
_891 = (_890, )
_892 = P('C', _7, 'T', 'single')
_893 = (_892, )
_894 = {'fmod': _33}
_895 = P('boxes', _256, 'T', 'single')
_896 = P('feature_map_0', _256, 'T', 'single')
_897 = P('feature_map_1', _256, 'T', 'single')
_898 = P('feature_map_2', _256, 'T', 'single')
_899 = P('feature_map_3', _256, 'T', 'single')
_900 = (_895, _896, _897, _898, _899, )
_901 = P('patches', _256, 'T', 'single')
_902 = (_901, )
_903 = {'image_size': _101, 'plugin_version': _162, 'pooled_size': _154}
_904 = P('output', _177, 'T2', 'single')
_905 = (_904, )
_906 = A('int', False, False, 6)
_907 = {'dtype': _906, 'sample_size': _76, 'seed': _94}
_908 = frozenset(['float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8'])
_909 = P('X', _908, 'T', 'single')
_910 = (_909, )
_911 = P('Y', _908, 'T', 'single')
_912 = (_911, )
_913 = frozenset(['bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8'])
_914 = P('X', _913, 'T', 'single')
_915 = (_914, )
_916 = P('Y', _913, 'T', 'single')
_917 = (_916, )
_918 = P('target', _177, 'Tind', 'single')
_919 = P('weight', _0, 'T', 'optional')
_920 = (_18, _918, _919, )
_921 = P('loss', _0, 'T', 'single')
_922 = (_921, )
_923 = A('string', False, False, 'mean')
_924 = {'ignore_index': _32, 'reduction': _923}
_925 = P('weight', _22, 'T', 'optional')
_926 = (_23, _918, _925, )
_927 = P('loss', _22, 'T', 'single')
_928 = (_927, )
_929 = P('boxes', _256, '', 'single')
_930 = P('scores', _256, '', 'single')
_931 = P('max_output_boxes_per_class', _59, '', 'optional')
_932 = P('iou_threshold', _256, '', 'optional')
_933 = P('score_threshold', _256, '', 'optional')
_934 = (_929, _930, _931, _932, _933, )
_935 = P('selected_indices', _59, '', 'single')
_936 = (_935, )
_937 = {'center_point_box': _33}
_938 = P('X', _295, 'T', 'single')
_939 = (_938, )
_940 = P('Y', _59, '', 'single')
_941 = (_940, )
_942 = P('X', _262, 'T', 'single')
_943 = (_942, )
_944 = P('X', _66, 'T', 'single')
_945 = (_944, )
_946 = P('Y', _66, 'T', 'single')
_947 = (_946, )
_948 = P('indices', _7, 'T1', 'single')
_949 = P('depth', _7, 'T2', 'single')
_950 = P('values', _295, 'T3', 'single')
_951 = (_948, _949, _950, )
_952 = P('output', _295, 'T3', 'single')
_953 = (_952, )
_954 = P('values', _262, 'T3', 'single')
_955 = (_948, _949, _954, )
_956 = P('output', _262, 'T3', 'single')
_957 = (_956, )
_958 = P('input', _686, 'V', 'optional')
_959 = (_958, )
_960 = frozenset(['optional(bool)', 'optional(complex128)', 'optional(complex64)', 'optional(float16)', 'optional(float32)', 'optional(float64)', 'optional(int16)', 'optional(int32)', 'optional(int64)', 'optional(int8)', 'optional(sequence(bool))', 'optional(sequence(complex128))', 'optional(sequence(complex64))', 'optional(sequence(float16))', 'optional(sequence(float32))', 'optional(sequence(float64))', 'optional(sequence(int16))', 'optional(sequence(int32))', 'optional(sequence(int64))', 'optional(sequence(int8))', 'optional(sequence(string))', 'optional(sequence(uint16))', 'optional(sequence(uint32))', 'optional(sequence(uint64))', 'optional(sequence(uint8))', 'optional(string)', 'optional(uint16)', 'optional(uint32)', 'optional(uint64)', 'optional(uint8)'])
_961 = P('output', _960, 'O', 'single')
_962 = (_961, )
_963 = A('type', False, False, None)
_964 = {'type': _963}
_965 = frozenset(['bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'sequence(bfloat16)', 'sequence(bool)', 'sequence(complex128)', 'sequence(complex64)', 'sequence(float16)', 'sequence(float32)', 'sequence(float4_e2m1fn)', 'sequence(float64)', 'sequence(float6_e2m3fn)', 'sequence(float6_e3m2fn)', 'sequence(float8_e4m3fn)', 'sequence(float8_e4m3fnuz)', 'sequence(float8_e5m2)', 'sequence(float8_e5m2fnuz)', 'sequence(float8_e8m0fnu)', 'sequence(int16)', 'sequence(int2)', 'sequence(int32)', 'sequence(int4)', 'sequence(int64)', 'sequence(int8)', 'sequence(string)', 'sequence(uint16)', 'sequence(uint2)', 'sequence(uint32)', 'sequence(uint4)', 'sequence(uint64)', 'sequence(uint8)', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'])
_966 = P('input', _965, 'V', 'optional')
_967 = (_966, )
_968 = frozenset(['optional(bfloat16)', 'optional(bool)', 'optional(complex128)', 'optional(complex64)', 'optional(float16)', 'optional(float32)', 'optional(float4_e2m1fn)', 'optional(float64)', 'optional(float6_e2m3fn)', 'optional(float6_e3m2fn)', 'optional(float8_e4m3fn)', 'optional(float8_e4m3fnuz)', 'optional(float8_e5m2)', 'optional(float8_e5m2fnuz)', 'optional(float8_e8m0fnu)', 'optional(int16)', 'optional(int2)', 'optional(int32)', 'optional(int4)', 'optional(int64)', 'optional(int8)', 'optional(sequence(bfloat16))', 'optional(sequence(bool))', 'optional(sequence(complex128))', 'optional(sequence(complex64))', 'optional(sequence(float16))', 'optional(sequence(float32))', 'optional(sequence(float4_e2m1fn))', 'optional(sequence(float64))', 'optional(sequence(float6_e2m3fn))', 'optional(sequence(float6_e3m2fn))', 'optional(sequence(float8_e4m3fn))', 'optional(sequence(float8_e4m3fnuz))', 'optional(sequence(float8_e5m2))', 'optional(sequence(float8_e5m2fnuz))', 'optional(sequence(float8_e8m0fnu))', 'optional(sequence(int16))', 'optional(sequence(int2))', 'optional(sequence(int32))', 'optional(sequence(int4))', 'optional(sequence(int64))', 'optional(sequence(int8))', 'optional(sequence(string))', 'optional(sequence(uint16))', 'optional(sequence(uint2))', 'optional(sequence(uint32))', 'optional(sequence(uint4))', 'optional(sequence(uint64))', 'optional(sequence(uint8))', 'optional(string)', 'optional(uint16)', 'optional(uint2)', 'optional(uint32)', 'optional(uint4)', 'optional(uint64)', 'optional(uint8)'])
_969 = P('output', _968, 'O', 'single')
_970 = (_969, )
_971 = P('input', _960, 'O', 'single')
_972 = (_971, )
_973 = P('output', _686, 'V', 'single')
_974 = (_973, )
_975 = frozenset(['bool', 'complex128', 'complex64', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'optional(bool)', 'optional(complex128)', 'optional(complex64)', 'optional(float16)', 'optional(float32)', 'optional(float64)', 'optional(int16)', 'optional(int32)', 'optional(int64)', 'optional(int8)', 'optional(sequence(bool))', 'optional(sequence(complex128))', 'optional(sequence(complex64))', 'optional(sequence(float16))', 'optional(sequence(float32))', 'optional(sequence(float64))', 'optional(sequence(int16))', 'optional(sequence(int32))', 'optional(sequence(int64))', 'optional(sequence(int8))', 'optional(sequence(string))', 'optional(sequence(uint16))', 'optional(sequence(uint32))', 'optional(sequence(uint64))', 'optional(sequence(uint8))', 'optional(string)', 'optional(uint16)', 'optional(uint32)', 'optional(uint64)', 'optional(uint8)', 'sequence(bool)', 'sequence(complex128)', 'sequence(complex64)', 'sequence(float16)', 'sequence(float32)', 'sequence(float64)', 'sequence(int16)', 'sequence(int32)', 'sequence(int64)', 'sequence(int8)', 'sequence(string)', 'sequence(uint16)', 'sequence(uint32)', 'sequence(uint64)', 'sequence(uint8)', 'string', 'uint16', 'uint32', 'uint64', 'uint8'])
_976 = P('input', _975, 'O', 'single')
_977 = (_976, )
_978 = frozenset(['bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'optional(bfloat16)', 'optional(bool)', 'optional(complex128)', 'optional(complex64)', 'optional(float16)', 'optional(float32)', 'optional(float4_e2m1fn)', 'optional(float64)', 'optional(float6_e2m3fn)', 'optional(float6_e3m2fn)', 'optional(float8_e4m3fn)', 'optional(float8_e4m3fnuz)', 'optional(float8_e5m2)', 'optional(float8_e5m2fnuz)', 'optional(float8_e8m0fnu)', 'optional(int16)', 'optional(int2)', 'optional(int32)', 'optional(int4)', 'optional(int64)', 'optional(int8)', 'optional(sequence(bfloat16))', 'optional(sequence(bool))', 'optional(sequence(complex128))', 'optional(sequence(complex64))', 'optional(sequence(float16))', 'optional(sequence(float32))', 'optional(sequence(float4_e2m1fn))', 'optional(sequence(float64))', 'optional(sequence(float6_e2m3fn))', 'optional(sequence(float6_e3m2fn))', 'optional(sequence(float8_e4m3fn))', 'optional(sequence(float8_e4m3fnuz))', 'optional(sequence(float8_e5m2))', 'optional(sequence(float8_e5m2fnuz))', 'optional(sequence(float8_e8m0fnu))', 'optional(sequence(int16))', 'optional(sequence(int2))', 'optional(sequence(int32))', 'optional(sequence(int4))', 'optional(sequence(int64))', 'optional(sequence(int8))', 'optional(sequence(string))', 'optional(sequence(uint16))', 'optional(sequence(uint2))', 'optional(sequence(uint32))', 'optional(sequence(uint4))', 'optional(sequence(uint64))', 'optional(sequence(uint8))', 'optional(string)', 'optional(uint16)', 'optional(uint2)', 'optional(uint32)', 'optional(uint4)', 'optional(uint64)', 'optional(uint8)', 'sequence(bfloat16)', 'sequence(bool)', 'sequence(complex128)', 'sequence(complex64)', 'sequence(float16)', 'sequence(float32)', 'sequence(float4_e2m1fn)', 'sequence(float64)', 'sequence(float6_e2m3fn)', 'sequence(float6_e3m2fn)', 'sequence(float8_e4m3fn)', 'sequence(float8_e4m3fnuz)', 'sequence(float8_e5m2)', 'sequence(float8_e5m2fnuz)', 'sequence(float8_e8m0fnu)', 'sequence(int16)', 'sequence(int2)', 'sequence(int32)', 'sequence(int4)', 'sequence(int64)', 'sequence(int8)', 'sequence(string)', 'sequence(uint16)', 'sequence(uint2)', 'sequence(uint32)', 'sequence(uint4)', 'sequence(uint64)', 'sequence(uint8)', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'])
_979 = P('input', _978, 'O', 'single')
_980 = (_979, )
_981 = P('output', _965, 'V', 'single')
_982 = (_981, )
_983 = P('output', _66, 'B', 'single')
_984 = (_983, )
_985 = P('input', _975, 'O', 'optional')
_986 = (_985, )
_987 = P('input', _978, 'O', 'optional')
_988 = (_987, )
_989 = P('slope', _0, 'T', 'single')
_990 = (_1, _989, )
_991 = P('X', _35, 'T', 'single')
_992 = P('slope', _35, 'T', 'single')
_993 = (_991, _992, )
_994 = P('X', _42, 'T', 'single')
_995 = P('slope', _42, 'T', 'single')
_996 = (_994, _995, )
_997 = P('X', _453, 'T', 'single')
_998 = (_997, )
_999 = frozenset(['uint32', 'uint8'])
_1000 = P('Y', _999, 'TStorage', 'single')
_1001 = (_1000, )
_1002 = {'axis': _98, 'bits': _32, 'group_size': _32, 'output_type': _609, 'radix': _32}
_1003 = A('string', False, False, 'constant')
_1004 = {'mode': _1003, 'paddings': _101, 'value': _57}
_1005 = {'mode': _1003, 'pads': _101, 'value': _57}
_1006 = P('pads', _59, '', 'single')
_1007 = P('constant_value', _7, 'T', 'optional')
_1008 = (_72, _1006, _1007, )
_1009 = {'mode': _1003}
_1010 = P('constant_value', _262, 'T', 'optional')
_1011 = (_583, _1006, _1010, )
_1012 = (_583, _1006, _1010, _501, )
_1013 = P('data', _332, 'T', 'single')
_1014 = P('constant_value', _332, 'T', 'optional')
_1015 = (_1013, _1006, _1014, _501, )
_1016 = P('data', _335, 'T', 'single')
_1017 = P('constant_value', _335, 'T', 'optional')
_1018 = (_1016, _1006, _1017, _501, )
_1019 = P('data', _338, 'T', 'single')
_1020 = P('constant_value', _338, 'T', 'optional')
_1021 = (_1019, _1006, _1020, _501, )
_1022 = P('data', _341, 'T', 'single')
_1023 = P('constant_value', _341, 'T', 'optional')
_1024 = (_1022, _1006, _1023, _501, )
_1025 = {'alpha': _94, 'beta': _94}
_1026 = (_1, _3, )
_1027 = P('Z', _0, 'T', 'single')
_1028 = (_1027, )
_1029 = frozenset(['float16', 'float32', 'float64', 'int32', 'int64'])
_1030 = P('X', _1029, 'T', 'single')
_1031 = P('Y', _7, 'T1', 'single')
_1032 = (_1030, _1031, )
_1033 = P('Z', _1029, 'T', 'single')
_1034 = (_1033, )
_1035 = frozenset(['bfloat16', 'float16', 'float32', 'float64', 'int32', 'int64'])
_1036 = P('X', _1035, 'T', 'single')
_1037 = (_1036, _1031, )
_1038 = P('Z', _1035, 'T', 'single')
_1039 = (_1038, )
_1040 = P('Y', _13, 'T1', 'single')
_1041 = (_1036, _1040, )
_1042 = {'plugin_version': _162, 'pooled_size': _154}
_1043 = P('x_zero_point', _371, 'T1', 'single')
_1044 = P('w_scale', _256, '', 'single')
_1045 = P('w_zero_point', _371, 'T2', 'single')
_1046 = P('y_zero_point', _371, 'T3', 'single')
_1047 = P('B', _377, 'T4', 'optional')
_1048 = (_372, _417, _1043, _373, _1044, _1045, _495, _1046, _1047, )
_1049 = P('y', _371, 'T3', 'single')
_1050 = (_1049, )
_1051 = P('a', _371, 'T1', 'single')
_1052 = P('a_scale', _256, '', 'single')
_1053 = P('a_zero_point', _371, 'T1', 'single')
_1054 = P('b', _371, 'T2', 'single')
_1055 = P('b_scale', _256, '', 'single')
_1056 = P('b_zero_point', _371, 'T2', 'single')
_1057 = (_1051, _1052, _1053, _1054, _1055, _1056, _495, _1046, )
_1058 = frozenset(['float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'int8', 'uint8'])
_1059 = P('a', _1058, 'T1', 'single')
_1060 = P('a_scale', _244, 'TS', 'single')
_1061 = P('a_zero_point', _1058, 'T1', 'single')
_1062 = P('b', _1058, 'T2', 'single')
_1063 = P('b_scale', _244, 'TS', 'single')
_1064 = P('b_zero_point', _1058, 'T2', 'single')
_1065 = P('y_scale', _244, 'TS', 'single')
_1066 = P('y_zero_point', _1058, 'T3', 'single')
_1067 = (_1059, _1060, _1061, _1062, _1063, _1064, _1065, _1066, )
_1068 = P('y', _1058, 'T3', 'single')
_1069 = (_1068, )
_1070 = frozenset(['float32', 'int32'])
_1071 = P('x', _1070, 'T1', 'single')
_1072 = P('y_zero_point', _371, 'T2', 'optional')
_1073 = (_1071, _495, _1072, )
_1074 = P('y', _371, 'T2', 'single')
_1075 = (_1074, )
_1076 = frozenset(['bfloat16', 'float16', 'float32', 'int32'])
_1077 = P('x', _1076, 'T1', 'single')
_1078 = P('y_scale', _1076, 'T1', 'single')
_1079 = P('y_zero_point', _1058, 'T2', 'optional')
_1080 = (_1077, _1078, _1079, )
_1081 = P('y', _1058, 'T2', 'single')
_1082 = (_1081, )
_1083 = {'axis': _76, 'saturate': _76}
_1084 = frozenset(['float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'int16', 'int4', 'int8', 'uint16', 'uint4', 'uint8'])
_1085 = P('y_zero_point', _1084, 'T2', 'optional')
_1086 = (_1077, _1078, _1085, )
_1087 = P('y', _1084, 'T2', 'single')
_1088 = (_1087, )
_1089 = {'axis': _76, 'block_size': _33, 'output_dtype': _33, 'saturate': _76}
_1090 = frozenset(['float4_e2m1fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'int16', 'int4', 'int8', 'uint16', 'uint4', 'uint8'])
_1091 = P('y_scale', _1076, 'T2', 'single')
_1092 = P('y_zero_point', _1090, 'T3', 'optional')
_1093 = (_1077, _1091, _1092, )
_1094 = P('y', _1090, 'T3', 'single')
_1095 = (_1094, )
_1096 = {'axis': _76, 'block_size': _33, 'output_dtype': _33, 'precision': _33, 'saturate': _76}
_1097 = frozenset(['bfloat16', 'float16', 'float32', 'float8_e8m0fnu', 'int32'])
_1098 = P('y_scale', _1097, 'T2', 'single')
_1099 = (_1077, _1098, _1092, )
_1100 = frozenset(['float4_e2m1fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'int16', 'int2', 'int4', 'int8', 'uint16', 'uint2', 'uint4', 'uint8'])
_1101 = P('y_zero_point', _1100, 'T3', 'optional')
_1102 = (_1077, _1098, _1101, )
_1103 = P('y', _1100, 'T3', 'single')
_1104 = (_1103, )
_1105 = frozenset(['float4_e2m1fn', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'int16', 'int2', 'int4', 'int8', 'uint16', 'uint2', 'uint4', 'uint8'])
_1106 = P('y_zero_point', _1105, 'T3', 'optional')
_1107 = (_1077, _1098, _1106, )
_1108 = P('y', _1105, 'T3', 'single')
_1109 = (_1108, )
_1110 = P('scale', _22, 'V', 'single')
_1111 = (_106, _1110, )
_1112 = (_749, )
_1113 = A('string', True, False, ('Tanh', 'Tanh'))
_1114 = {'activation_alpha': _325, 'activation_beta': _325, 'activations': _1113, 'clip': _94, 'direction': _562, 'hidden_size': _32, 'output_sequence': _33}
_1115 = {'activation_alpha': _325, 'activation_beta': _325, 'activations': _1113, 'clip': _94, 'direction': _562, 'hidden_size': _32}
_1116 = {'activation_alpha': _325, 'activation_beta': _325, 'activations': _1113, 'clip': _94, 'direction': _562, 'hidden_size': _32, 'layout': _33}
_1117 = {'dtype': _76, 'mean': _57, 'scale': _56, 'seed': _94, 'shape': _101}
_1118 = P('input', _295, 'T1', 'single')
_1119 = (_1118, )
_1120 = P('output', _0, 'T2', 'single')
_1121 = (_1120, )
_1122 = {'dtype': _32, 'mean': _57, 'scale': _56, 'seed': _94}
_1123 = P('input', _262, 'T1', 'single')
_1124 = (_1123, )
_1125 = P('output', _22, 'T2', 'single')
_1126 = (_1125, )
_1127 = {'dtype': _76, 'high': _56, 'low': _57, 'seed': _94, 'shape': _101}
_1128 = {'dtype': _32, 'high': _56, 'low': _57, 'seed': _94}
_1129 = frozenset(['float32', 'float64', 'int16', 'int32', 'int64'])
_1130 = P('start', _1129, 'T', 'single')
_1131 = P('limit', _1129, 'T', 'single')
_1132 = P('delta', _1129, 'T', 'single')
_1133 = (_1130, _1131, _1132, )
_1134 = P('output', _1129, 'T', 'single')
_1135 = (_1134, )
_1136 = frozenset(['bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64'])
_1137 = P('start', _1136, 'T', 'single')
_1138 = P('limit', _1136, 'T', 'single')
_1139 = P('delta', _1136, 'T', 'single')
_1140 = (_1137, _1138, _1139, )
_1141 = P('output', _1136, 'T', 'single')
_1142 = (_1141, )
_1143 = {'stash_type': _76}
_1144 = P('data', _35, 'T', 'single')
_1145 = (_1144, )
_1146 = P('reduced', _35, 'T', 'single')
_1147 = (_1146, )
_1148 = {'axes': _5, 'keepdims': _76}
_1149 = P('data', _42, 'T', 'single')
_1150 = (_1149, )
_1151 = P('reduced', _42, 'T', 'single')
_1152 = (_1151, )
_1153 = P('axes', _59, '', 'optional')
_1154 = (_1149, _1153, )
_1155 = {'keepdims': _76, 'noop_with_empty_axes': _33}
_1156 = (_483, _1153, )
_1157 = P('reduced', _22, 'T', 'single')
_1158 = (_1157, )
_1159 = frozenset(['float16', 'float32', 'float64', 'int32', 'int64', 'int8', 'uint32', 'uint64', 'uint8'])
_1160 = P('data', _1159, 'T', 'single')
_1161 = (_1160, )
_1162 = P('reduced', _1159, 'T', 'single')
_1163 = (_1162, )
_1164 = frozenset(['bfloat16', 'float16', 'float32', 'float64', 'int32', 'int64', 'int8', 'uint32', 'uint64', 'uint8'])
_1165 = P('data', _1164, 'T', 'single')
_1166 = (_1165, )
_1167 = P('reduced', _1164, 'T', 'single')
_1168 = (_1167, )
_1169 = (_1165, _1153, )
_1170 = frozenset(['bfloat16', 'bool', 'float16', 'float32', 'float64', 'int32', 'int64', 'int8', 'uint32', 'uint64', 'uint8'])
_1171 = P('data', _1170, 'T', 'single')
_1172 = (_1171, _1153, )
_1173 = P('reduced', _1170, 'T', 'single')
_1174 = (_1173, )
_1175 = frozenset(['string'])
_1176 = P('X', _1175, 'T1', 'single')
_1177 = (_1176, )
_1178 = {'pattern': _326}
_1179 = P('reshaped', _0, 'T', 'single')
_1180 = (_1179, )
_1181 = {'consumed_inputs': _5, 'shape': _5}
_1182 = (_498, _537, )
_1183 = P('reshaped', _295, 'T', 'single')
_1184 = (_1183, )
_1185 = (_583, _537, )
_1186 = P('reshaped', _262, 'T', 'single')
_1187 = (_1186, )
_1188 = {'allowzero': _33}
_1189 = P('data', _329, 'T', 'single')
_1190 = (_1189, _537, )
_1191 = P('reshaped', _329, 'T', 'single')
_1192 = (_1191, )
_1193 = (_1013, _537, )
_1194 = P('reshaped', _332, 'T', 'single')
_1195 = (_1194, )
_1196 = (_1016, _537, )
_1197 = P('reshaped', _335, 'T', 'single')
_1198 = (_1197, )
_1199 = (_1019, _537, )
_1200 = P('reshaped', _338, 'T', 'single')
_1201 = (_1200, )
_1202 = (_1022, _537, )
_1203 = P('reshaped', _341, 'T', 'single')
_1204 = (_1203, )
_1205 = P('scales', _256, '', 'single')
_1206 = (_938, _1205, )
_1207 = P('Y', _295, 'T', 'single')
_1208 = (_1207, )
_1209 = A('string', False, False, 'nearest')
_1210 = {'mode': _1209}
_1211 = P('roi', _0, 'T2', 'single')
_1212 = P('sizes', _59, '', 'optional')
_1213 = (_614, _1211, _1205, _1212, )
_1214 = A('string', False, False, 'half_pixel')
_1215 = A('float', False, False, -0.75)
_1216 = A('string', False, False, 'round_prefer_floor')
_1217 = {'coordinate_transformation_mode': _1214, 'cubic_coeff_a': _1215, 'exclude_outside': _33, 'extrapolation_value': _57, 'mode': _1209, 'nearest_mode': _1216}
_1218 = P('roi', _0, 'T2', 'optional')
_1219 = P('scales', _256, '', 'optional')
_1220 = (_624, _1218, _1219, _1212, )
_1221 = A('string', False, False, 'stretch')
_1222 = {'antialias': _33, 'axes': _5, 'coordinate_transformation_mode': _1214, 'cubic_coeff_a': _1215, 'exclude_outside': _33, 'extrapolation_value': _57, 'keep_aspect_ratio_policy': _1221, 'mode': _1209, 'nearest_mode': _1216}
_1223 = P('sequence_lens', _59, '', 'single')
_1224 = (_296, _1223, )
_1225 = {'batch_axis': _76, 'time_axis': _33}
_1226 = (_288, _1223, )
_1227 = P('Y', _262, 'T', 'single')
_1228 = (_1227, )
_1229 = P('rois', _0, 'T1', 'single')
_1230 = P('batch_indices', _59, 'T2', 'single')
_1231 = (_726, _1229, _1230, )
_1232 = P('Y', _0, 'T1', 'single')
_1233 = (_1232, )
_1234 = A('string', False, False, 'avg')
_1235 = {'mode': _1234, 'output_height': _76, 'output_width': _76, 'sampling_ratio': _33, 'spatial_scale': _56}
_1236 = {'coordinate_transformation_mode': _1214, 'mode': _1234, 'output_height': _76, 'output_width': _76, 'sampling_ratio': _33, 'spatial_scale': _56}
_1237 = P('rois', _22, 'T1', 'single')
_1238 = (_728, _1237, _1230, )
_1239 = (_89, )
_1240 = P('X', _244, 'T', 'single')
_1241 = P('cos_cache', _244, 'T', 'single')
_1242 = P('sin_cache', _244, 'T', 'single')
_1243 = P('position_ids', _59, 'M', 'optional')
_1244 = (_1240, _1241, _1242, _1243, )
_1245 = P('Y', _244, 'T', 'single')
_1246 = (_1245, )
_1247 = {'interleaved': _33, 'num_heads': _32, 'rotary_embedding_dim': _33}
_1248 = P('signal', _22, 'T1', 'single')
_1249 = P('frame_step', _177, 'T2', 'single')
_1250 = P('window', _22, 'T1', 'optional')
_1251 = P('frame_length', _177, 'T2', 'optional')
_1252 = (_1248, _1249, _1250, _1251, )
_1253 = {'onesided': _76}
_1254 = {'scale': _56}
_1255 = P('sequence_lens', _59, 'I', 'optional')
_1256 = P('initial_state_and_scan_inputs', _295, '', 'variadic')
_1257 = (_1255, _1256, )
_1258 = P('final_state_and_scan_outputs', _295, '', 'variadic')
_1259 = (_1258, )
_1260 = {'body': _684, 'directions': _5, 'num_scan_inputs': _154}
_1261 = (_1256, )
_1262 = {'body': _684, 'num_scan_inputs': _154, 'scan_input_axes': _5, 'scan_input_directions': _5, 'scan_output_axes': _5, 'scan_output_directions': _5}
_1263 = P('initial_state_and_scan_inputs', _262, '', 'variadic')
_1264 = (_1263, )
_1265 = P('final_state_and_scan_outputs', _262, '', 'variadic')
_1266 = (_1265, )
_1267 = P('initial_state_and_scan_inputs', _329, '', 'variadic')
_1268 = (_1267, )
_1269 = P('final_state_and_scan_outputs', _329, '', 'variadic')
_1270 = (_1269, )
_1271 = P('initial_state_and_scan_inputs', _332, '', 'variadic')
_1272 = (_1271, )
_1273 = P('final_state_and_scan_outputs', _332, '', 'variadic')
_1274 = (_1273, )
_1275 = P('initial_state_and_scan_inputs', _335, '', 'variadic')
_1276 = (_1275, )
_1277 = P('final_state_and_scan_outputs', _335, '', 'variadic')
_1278 = (_1277, )
_1279 = P('initial_state_and_scan_inputs', _338, '', 'variadic')
_1280 = (_1279, )
_1281 = P('final_state_and_scan_outputs', _338, '', 'variadic')
_1282 = (_1281, )
_1283 = P('initial_state_and_scan_inputs', _341, '', 'variadic')
_1284 = (_1283, )
_1285 = P('final_state_and_scan_outputs', _341, '', 'variadic')
_1286 = (_1285, )
_1287 = P('updates', _295, 'T', 'single')
_1288 = (_498, _580, _1287, )
_1289 = P('updates', _262, 'T', 'single')
_1290 = (_583, _580, _1289, )
_1291 = {'axis': _33, 'reduction': _253}
_1292 = (_498, _585, _1287, )
_1293 = (_583, _585, _1289, )
_1294 = {'reduction': _253}
_1295 = A('float', False, False, 1.673200011253357)
_1296 = A('float', False, False, 1.0506999492645264)
_1297 = {'alpha': _1295, 'consumed_inputs': _5, 'gamma': _1296}
_1298 = A('float', False, False, 1.6732631921768188)
_1299 = A('float', False, False, 1.0507010221481323)
_1300 = {'alpha': _1298, 'gamma': _1299}
_1301 = P('position', _177, 'I', 'single')
_1302 = (_317, _1301, )
_1303 = P('tensor', _295, 'T', 'single')
_1304 = (_1303, )
_1305 = P('output_sequence', _316, 'S', 'single')
_1306 = (_1305, )
_1307 = P('output', _316, 'S', 'single')
_1308 = (_1307, )
_1309 = {'dtype': _32}
_1310 = P('position', _177, 'I', 'optional')
_1311 = (_317, _1310, )
_1312 = (_317, _1303, _1310, )
_1313 = P('length', _59, 'I', 'single')
_1314 = (_1313, )
_1315 = P('additional_inputs', _686, '', 'variadic')
_1316 = (_317, _1315, )
_1317 = P('out_sequence', _316, '', 'variadic')
_1318 = (_1317, )
_1319 = (_498, )
_1320 = P('shape', _59, 'T1', 'single')
_1321 = (_1320, )
_1322 = (_583, )
_1323 = {'end': _32, 'start': _33}
_1324 = (_1189, )
_1325 = (_1013, )
_1326 = (_1016, )
_1327 = (_1019, )
_1328 = (_1022, )
_1329 = {'bias': _57, 'lambd': _471}
_1330 = (_282, )
_1331 = P('inv_std_var', _718, 'U', 'optional')
_1332 = (_749, _1331, )
_1333 = P('size', _59, 'T1', 'single')
_1334 = (_1333, )
_1335 = {'axes': _5, 'ends': _101, 'starts': _101}
_1336 = P('steps', _177, 'Tind', 'optional')
_1337 = (_498, _499, _500, _501, _1336, )
_1338 = (_583, _499, _500, _501, _1336, )
_1339 = P('scores', _0, 'T', 'single')
_1340 = P('labels', _177, 'Tind', 'single')
_1341 = P('weights', _0, 'T', 'optional')
_1342 = (_1339, _1340, _1341, )
_1343 = P('log_prob', _0, 'T', 'optional')
_1344 = (_20, _1343, )
_1345 = P('scores', _22, 'T', 'single')
_1346 = P('weights', _22, 'T', 'optional')
_1347 = (_1345, _1340, _1346, )
_1348 = P('log_prob', _22, 'T', 'optional')
_1349 = (_25, _1348, )
_1350 = P('split', _0, 'T', 'optional')
_1351 = (_18, _1350, )
_1352 = P('outputs...', _0, 'T', 'variadic')
_1353 = (_1352, )
_1354 = {'axis': _32, 'split': _5}
_1355 = P('outputs', _295, 'T', 'variadic')
_1356 = (_1355, )
_1357 = {'axis': _33, 'split': _5}
_1358 = P('split', _59, '', 'optional')
_1359 = (_288, _1358, )
_1360 = P('outputs', _262, 'T', 'variadic')
_1361 = (_1360, )
_1362 = {'axis': _33, 'num_outputs': _32}
_1363 = P('split', _177, 'I', 'optional')
_1364 = (_296, _1363, )
_1365 = (_288, _1363, )
_1366 = frozenset(['sequence(bfloat16)', 'sequence(bool)', 'sequence(complex128)', 'sequence(complex64)', 'sequence(float16)', 'sequence(float32)', 'sequence(float64)', 'sequence(int16)', 'sequence(int32)', 'sequence(int64)', 'sequence(int8)', 'sequence(string)', 'sequence(uint16)', 'sequence(uint32)', 'sequence(uint64)', 'sequence(uint8)'])
_1367 = P('output_sequence', _1366, 'S', 'single')
_1368 = (_1367, )
_1369 = P('squeezed', _295, 'T', 'single')
_1370 = (_1369, )
_1371 = (_583, _1153, )
_1372 = P('squeezed', _262, 'T', 'single')
_1373 = (_1372, )
_1374 = (_1013, _1153, )
_1375 = P('squeezed', _332, 'T', 'single')
_1376 = (_1375, )
_1377 = (_1016, _1153, )
_1378 = P('squeezed', _335, 'T', 'single')
_1379 = (_1378, )
_1380 = (_1019, _1153, )
_1381 = P('squeezed', _338, 'T', 'single')
_1382 = (_1381, )
_1383 = (_1022, _1153, )
_1384 = P('squeezed', _341, 'T', 'single')
_1385 = (_1384, )
_1386 = P('X', _1175, 'T', 'single')
_1387 = P('Y', _1175, 'T', 'single')
_1388 = (_1386, _1387, )
_1389 = P('Z', _1175, 'T', 'single')
_1390 = (_1389, )
_1391 = P('X', _1175, '', 'single')
_1392 = (_1391, )
_1393 = P('Y', _1175, '', 'single')
_1394 = (_1393, )
_1395 = A('string', False, False, 'NONE')
_1396 = {'case_change_action': _1395, 'is_case_sensitive': _33, 'locale': _326, 'stopwords': _327}
_1397 = P('Y', _1175, 'T2', 'single')
_1398 = P('Z', _59, 'T3', 'single')
_1399 = (_1397, _1398, )
_1400 = {'delimiter': _326, 'maxsplit': _32}
_1401 = P('sum', _0, 'T', 'single')
_1402 = (_1401, )
_1403 = P('sum', _22, 'T', 'single')
_1404 = (_1403, )
_1405 = P('past_cache', _338, 'T', 'single')
_1406 = P('update', _338, 'T', 'single')
_1407 = P('write_indices', _59, '', 'optional')
_1408 = (_1405, _1406, _1407, )
_1409 = P('present_cache', _338, 'T', 'single')
_1410 = (_1409, )
_1411 = A('int', False, False, -2)
_1412 = {'axis': _1411, 'mode': _622}
_1413 = frozenset(['int32', 'int64', 'string'])
_1414 = P('X', _1413, 'T', 'single')
_1415 = (_1414, )
_1416 = P('Y', _256, 'T1', 'single')
_1417 = (_1416, )
_1418 = {'max_gram_length': _154, 'max_skip_count': _154, 'min_gram_length': _154, 'mode': _162, 'ngram_counts': _101, 'ngram_indexes': _101, 'pool_int64s': _5, 'pool_strings': _327, 'weights': _325}
_1419 = P('tiles', _0, 'T', 'single')
_1420 = P('axis', _0, 'T', 'single')
_1421 = (_18, _1419, _1420, )
_1422 = P('repeats', _59, 'T1', 'single')
_1423 = (_296, _1422, )
_1424 = (_288, _1422, )
_1425 = P('Values', _0, 'T', 'single')
_1426 = P('Indices', _59, 'I', 'single')
_1427 = (_1425, _1426, )
_1428 = {'axis': _98, 'k': _154}
_1429 = P('K', _59, '', 'single')
_1430 = (_1, _1429, )
_1431 = (_8, _1429, )
_1432 = P('Values', _7, 'T', 'single')
_1433 = (_1432, _1426, )
_1434 = {'axis': _98, 'largest': _76, 'sorted': _76}
_1435 = (_14, _1429, )
_1436 = P('Values', _13, 'T', 'single')
_1437 = (_1436, _1426, )
_1438 = P('transposed', _295, 'T', 'single')
_1439 = (_1438, )
_1440 = {'perm': _5}
_1441 = P('transposed', _262, 'T', 'single')
_1442 = (_1441, )
_1443 = P('transposed', _332, 'T', 'single')
_1444 = (_1443, )
_1445 = P('transposed', _335, 'T', 'single')
_1446 = (_1445, )
_1447 = P('transposed', _338, 'T', 'single')
_1448 = (_1447, )
_1449 = P('transposed', _341, 'T', 'single')
_1450 = (_1449, )
_1451 = P('k', _59, '', 'optional')
_1452 = (_288, _1451, )
_1453 = {'upper': _76}
_1454 = P('indices', _59, '', 'optional')
_1455 = P('inverse_indices', _59, '', 'optional')
_1456 = P('counts', _59, '', 'optional')
_1457 = (_1207, _1454, _1455, _1456, )
_1458 = {'axis': _32, 'sorted': _76}
_1459 = (_1227, _1454, _1455, _1456, )
_1460 = P('X', _999, 'TStorage', 'single')
_1461 = P('count', _59, '', 'single')
_1462 = (_1460, _1461, )
_1463 = P('Y', _453, 'T', 'single')
_1464 = (_1463, )
_1465 = {'axis': _98, 'bits': _32, 'group_size': _32, 'radix': _32}
_1466 = P('expanded', _295, 'T', 'single')
_1467 = (_1466, )
_1468 = {'axes': _101}
_1469 = P('axes', _59, '', 'single')
_1470 = (_583, _1469, )
_1471 = P('expanded', _262, 'T', 'single')
_1472 = (_1471, )
_1473 = (_1013, _1469, )
_1474 = P('expanded', _332, 'T', 'single')
_1475 = (_1474, )
_1476 = (_1016, _1469, )
_1477 = P('expanded', _335, 'T', 'single')
_1478 = (_1477, )
_1479 = (_1019, _1469, )
_1480 = P('expanded', _338, 'T', 'single')
_1481 = (_1480, )
_1482 = (_1022, _1469, )
_1483 = P('expanded', _341, 'T', 'single')
_1484 = (_1483, )
_1485 = frozenset(['bool', 'float16', 'float32', 'float64', 'int32', 'int64'])
_1486 = P('X', _1485, 'T', 'single')
_1487 = (_1486, )
_1488 = P('Y', _1485, 'T', 'single')
_1489 = (_1488, )
_1490 = {'height_scale': _466, 'mode': _1209, 'width_scale': _466}
_1491 = A('float', True, True, None)
_1492 = {'mode': _1209, 'scales': _1491}
_1493 = P('condition', _66, 'B', 'single')
_1494 = (_1493, _938, _1207, )
_1495 = (_1493, _942, _1227, )
_1496 = frozenset(['float32', 'float64', 'int32', 'int64', 'string'])
_1497 = P('X', _1496, 'T', 'single')
_1498 = (_1497, _940, )
_1499 = P('Z', _1496, 'T', 'single')
_1500 = (_1499, )
_1501 = frozenset(['float32', 'float64', 'int32', 'int64'])
_1502 = P('X', _1501, 'T', 'single')
_1503 = (_1502, )
_1504 = P('Y', _1501, 'T', 'single')
_1505 = (_1504, )
_1506 = {'threshold': _57}
_1507 = frozenset(['map(int64,float32)', 'map(int64,string)'])
_1508 = P('X', _1507, 'T1', 'single')
_1509 = (_1508, )
_1510 = frozenset(['float32', 'int64', 'string'])
_1511 = P('Y', _1510, 'T2', 'single')
_1512 = (_1511, )
_1513 = A('string', False, False, 'TO_FLOAT')
_1514 = A('string', False, False, 'DENSE')
_1515 = {'cast_to': _1513, 'map_form': _1514, 'max_map': _76}
_1516 = frozenset(['int64', 'string'])
_1517 = P('X', _1516, 'T1', 'single')
_1518 = (_1517, )
_1519 = P('Y', _1516, 'T2', 'single')
_1520 = (_1519, )
_1521 = A('string', False, False, '_Unused')
_1522 = {'cats_int64s': _5, 'cats_strings': _327, 'default_int64': _98, 'default_string': _1521}
_1523 = frozenset(['map(int64,float32)', 'map(int64,float64)', 'map(int64,string)', 'map(string,float32)', 'map(string,float64)', 'map(string,int64)'])
_1524 = P('X', _1523, 'T1', 'single')
_1525 = (_1524, )
_1526 = frozenset(['float32', 'float64', 'int64', 'string'])
_1527 = P('Y', _1526, 'T2', 'single')
_1528 = (_1527, )
_1529 = {'int64_vocabulary': _5, 'string_vocabulary': _327}
_1530 = P('X', _1501, 'T1', 'variadic')
_1531 = (_1530, )
_1532 = P('Y', _256, '', 'single')
_1533 = (_1532, )
_1534 = {'inputdimensions': _5}
_1535 = {'imputed_value_floats': _325, 'imputed_value_int64s': _5, 'replaced_value_float': _57, 'replaced_value_int64': _33}
_1536 = {'classes_strings': _327, 'default_int64': _98, 'default_string': _1521}
_1537 = P('X', _1510, 'T1', 'single')
_1538 = (_1537, )
_1539 = A('float', False, False, -0.0)
_1540 = {'default_float': _1539, 'default_int64': _98, 'default_string': _1521, 'keys_floats': _325, 'keys_int64s': _5, 'keys_strings': _327, 'values_floats': _325, 'values_int64s': _5, 'values_strings': _327}
_1541 = frozenset(['float32', 'float64', 'int16', 'int32', 'int64', 'string'])
_1542 = P('X', _1541, 'T1', 'single')
_1543 = (_1542, )
_1544 = P('Y', _1541, 'T2', 'single')
_1545 = (_1544, )
_1546 = {'default_float': _1539, 'default_int64': _98, 'default_string': _1521, 'default_tensor': _323, 'keys_floats': _325, 'keys_int64s': _5, 'keys_strings': _327, 'keys_tensor': _323, 'values_floats': _325, 'values_int64s': _5, 'values_strings': _327, 'values_tensor': _323}
_1547 = P('X', _1501, 'T1', 'single')
_1548 = (_1547, )
_1549 = P('Z', _256, '', 'single')
_1550 = (_1519, _1549, )
_1551 = {'classlabels_ints': _5, 'classlabels_strings': _327, 'coefficients': _1491, 'intercepts': _325, 'multi_class': _33, 'post_transform': _1395}
_1552 = {'coefficients': _325, 'intercepts': _325, 'post_transform': _1395, 'targets': _76}
_1553 = A('string', False, False, 'MAX')
_1554 = {'norm': _1553}
_1555 = (_1497, )
_1556 = {'cats_int64s': _5, 'cats_strings': _327, 'zeros': _76}
_1557 = A('string', False, False, 'LINEAR')
_1558 = {'classlabels_ints': _5, 'classlabels_strings': _327, 'coefficients': _325, 'kernel_params': _325, 'kernel_type': _1557, 'post_transform': _1395, 'prob_a': _325, 'prob_b': _325, 'rho': _325, 'support_vectors': _325, 'vectors_per_class': _5}
_1559 = {'coefficients': _325, 'kernel_params': _325, 'kernel_type': _1557, 'n_supports': _33, 'one_class': _33, 'post_transform': _1395, 'rho': _325, 'support_vectors': _325}
_1560 = {'offset': _325, 'scale': _325}
_1561 = {'aggregate_function': _76, 'leaf_targetids': _101, 'leaf_weights': _321, 'membership_values': _323, 'n_targets': _32, 'nodes_falseleafs': _101, 'nodes_falsenodeids': _101, 'nodes_featureids': _101, 'nodes_hitrates': _323, 'nodes_missing_value_tracks_true': _5, 'nodes_modes': _321, 'nodes_splits': _321, 'nodes_trueleafs': _101, 'nodes_truenodeids': _101, 'post_transform': _33, 'tree_roots': _101}
_1562 = {'base_values': _325, 'class_ids': _5, 'class_nodeids': _5, 'class_treeids': _5, 'class_weights': _325, 'classlabels_int64s': _5, 'classlabels_strings': _327, 'nodes_falsenodeids': _5, 'nodes_featureids': _5, 'nodes_hitrates': _325, 'nodes_missing_value_tracks_true': _5, 'nodes_modes': _327, 'nodes_nodeids': _5, 'nodes_treeids': _5, 'nodes_truenodeids': _5, 'nodes_values': _325, 'post_transform': _1395}
_1563 = {'base_values': _325, 'base_values_as_tensor': _323, 'class_ids': _5, 'class_nodeids': _5, 'class_treeids': _5, 'class_weights': _325, 'class_weights_as_tensor': _323, 'classlabels_int64s': _5, 'classlabels_strings': _327, 'nodes_falsenodeids': _5, 'nodes_featureids': _5, 'nodes_hitrates': _325, 'nodes_hitrates_as_tensor': _323, 'nodes_missing_value_tracks_true': _5, 'nodes_modes': _327, 'nodes_nodeids': _5, 'nodes_treeids': _5, 'nodes_truenodeids': _5, 'nodes_values': _325, 'nodes_values_as_tensor': _323, 'post_transform': _1395}
_1564 = A('string', False, False, 'SUM')
_1565 = {'aggregate_function': _1564, 'base_values': _325, 'n_targets': _32, 'nodes_falsenodeids': _5, 'nodes_featureids': _5, 'nodes_hitrates': _325, 'nodes_missing_value_tracks_true': _5, 'nodes_modes': _327, 'nodes_nodeids': _5, 'nodes_treeids': _5, 'nodes_truenodeids': _5, 'nodes_values': _325, 'post_transform': _1395, 'target_ids': _5, 'target_nodeids': _5, 'target_treeids': _5, 'target_weights': _325}
_1566 = {'aggregate_function': _1564, 'base_values': _325, 'base_values_as_tensor': _323, 'n_targets': _32, 'nodes_falsenodeids': _5, 'nodes_featureids': _5, 'nodes_hitrates': _325, 'nodes_hitrates_as_tensor': _323, 'nodes_missing_value_tracks_true': _5, 'nodes_modes': _327, 'nodes_nodeids': _5, 'nodes_treeids': _5, 'nodes_truenodeids': _5, 'nodes_values': _325, 'nodes_values_as_tensor': _323, 'post_transform': _1395, 'target_ids': _5, 'target_nodeids': _5, 'target_treeids': _5, 'target_weights': _325, 'target_weights_as_tensor': _323}
_1567 = P('X', _256, '', 'single')
_1568 = (_1567, )
_1569 = frozenset(['sequence(map(int64,float32))', 'sequence(map(string,float32))'])
_1570 = P('Z', _1569, 'T', 'single')
_1571 = (_1570, )
_1572 = {'classlabels_int64s': _5, 'classlabels_strings': _327}
_1573 = P('V', _22, 'T1', 'single')
_1574 = (_82, _83, _1573, )
_1575 = A('graph', False, False, None)
_1576 = {'prob_mod': _1575, 'scale': _94, 'score_mod': _1575, 'softmax_precision': _32}
_1577 = P('R', _718, 'T1', 'single')
_1578 = P('T', _59, 'T2', 'single')
_1579 = P('inputs', _718, '', 'variadic')
_1580 = (_1577, _1578, _1579, )
_1581 = P('outputs', _718, '', 'variadic')
_1582 = (_1581, )
_1583 = A('float', False, False, 9.999999974752427e-07)
_1584 = {'decay_factor': _57, 'epsilon': _1583, 'norm_coefficient': _57}
_1585 = A('float', False, False, 0.9990000128746033)
_1586 = {'alpha': _120, 'beta': _1585, 'epsilon': _1583, 'norm_coefficient': _57, 'norm_coefficient_post': _57}
_1587 = P('Inputs', _295, '', 'variadic')
_1588 = (_1587, )
_1589 = P('Outputs', _0, '', 'variadic')
_1590 = (_1589, )
_1591 = A('string', True, True, None)
_1592 = {'xs': _1591, 'y': _162, 'zs': _327}
_1593 = {'alpha': _466, 'beta': _466, 'mode': _162, 'norm_coefficient': _466}
NEWEST_OPSETS = {'': 29, 'ai.onnx.ml': 5, 'ai.onnx.preview': 1, 'ai.onnx.preview.training': 1, 'ai.onnx.training': 1}
SIGNATURES: dict[tuple[str, str], tuple[S, ...]] = {
    ('', 'Abs'): (S(1, _2, _4, _6, (1, 1), (1, 1), False, False), S(6, _9, _11, _12, (1, 1), (1, 1), False, False), S(13, _15, _17, _12, (1, 1), (1, 1), False, False), ),
    ('', 'Acos'): (S(7, _19, _21, _12, (1, 1), (1, 1), False, False), S(22, _24, _26, _12, (1, 1), (1, 1), False, False), ),
    ('', 'Acosh'): (S(9, _19, _21, _12, (1, 1), (1, 1), False, False), S(22, _24, _26, _12, (1, 1), (1, 1), False, False), ),
    ('', 'Add'): (S(1, _29, _31, _34, (2, 2), (1, 1), False, False), S(6, _38, _40, _41, (2, 2), (1, 1), False, False), S(7, _38, _40, _12, (2, 2), (1, 1), False, False), S(13, _45, _47, _12, (2, 2), (1, 1), False, False), S(14, _50, _52, _12, (2, 2), (1, 1), False, False), ),
    ('', 'Affine'): (S(1, _55, _4, _58, (1, 2147483647), (1, 2147483647), False, True), S(10, _55, _4, _58, (1, 2147483647), (1, 2147483647), True, True), ),
    ('', 'AffineGrid'): (S(20, _62, _64, _65, (2, 2), (1, 1), False, False), ),
    ('', 'And'): (S(1, _69, _71, _41, (2, 2), (1, 1), False, False), S(7, _69, _71, _12, (2, 2), (1, 1), False, False), ),
    ('', 'ArgMax'): (S(1, _73, _75, _77, (1, 1), (1, 1), False, False), S(11, _73, _75, _77, (1, 1), (1, 1), False, False), S(12, _73, _75, _78, (1, 1), (1, 1), False, False), S(13, _80, _75, _78, (1, 1), (1, 1), False, False), ),
    ('', 'ArgMin'): (S(1, _73, _75, _77, (1, 1), (1, 1), False, False), S(11, _73, _75, _77, (1, 1), (1, 1), False, False), S(12, _73, _75, _78, (1, 1), (1, 1), False, False), S(13, _80, _75, _78, (1, 1), (1, 1), False, False), ),
    ('', 'Asin'): (S(7, _19, _21, _12, (1, 1), (1, 1), False, False), S(22, _24, _26, _12, (1, 1), (1, 1), False, False), ),
    ('', 'Asinh'): (S(9, _19, _21, _12, (1, 1), (1, 1), False, False), S(22, _24, _26, _12, (1, 1), (1, 1), False, False), ),
    ('', 'Atan'): (S(7, _19, _21, _12, (1, 1), (1, 1), False, False), S(22, _24, _26, _12, (1, 1), (1, 1), False, False), ),
    ('', 'Atanh'): (S(9, _19, _21, _12, (1, 1), (1, 1), False, False), S(22, _24, _26, _12, (1, 1), (1, 1), False, False), ),
    ('', 'Attention'): (S(23, _88, _93, _95, (3, 6), (1, 4), False, False), S(24, _97, _93, _95, (3, 7), (1, 4), False, False), S(25, _97, _93, _99, (3, 7), (1, 4), False, False), ),
    ('', 'AveragePool'): (S(1, _2, _4, _102, (1, 1), (1, 1), False, False), S(7, _2, _4, _103, (1, 1), (1, 1), False, False), S(10, _2, _4, _104, (1, 1), (1, 1), False, False), S(11, _2, _4, _104, (1, 1), (1, 1), False, False), S(19, _2, _4, _105, (1, 1), (1, 1), False, False), S(22, _107, _109, _105, (1, 1), (1, 1), False, False), ),
    ('', 'BatchNormalization'): (S(1, _113, _118, _121, (5, 5), (1, 5), False, False), S(6, _113, _118, _122, (5, 5), (1, 5), False, False), S(7, _113, _118, _123, (5, 5), (1, 5), False, False), S(9, _113, _118, _124, (5, 5), (1, 5), False, False), S(14, _129, _132, _133, (5, 5), (1, 3), False, False), S(15, _138, _141, _133, (5, 5), (1, 3), False, False), ),
    ('', 'Bernoulli'): (S(15, _143, _145, _146, (1, 1), (1, 1), False, False), S(22, _148, _145, _146, (1, 1), (1, 1), False, False), ),
    ('', 'BitCast'): (S(26, _151, _153, _155, (1, 1), (1, 1), False, False), ),
    ('', 'BitShift'): (S(11, _159, _161, _163, (2, 2), (1, 1), False, False), S(28, _167, _169, _163, (2, 2), (1, 1), False, False), ),
    ('', 'BitwiseAnd'): (S(18, _172, _174, _12, (2, 2), (1, 1), False, False), ),
    ('', 'BitwiseNot'): (S(18, _175, _176, _12, (1, 1), (1, 1), False, False), ),
    ('', 'BitwiseOr'): (S(18, _172, _174, _12, (2, 2), (1, 1), False, False), ),
    ('', 'BitwiseXor'): (S(18, _172, _174, _12, (2, 2), (1, 1), False, False), ),
    ('', 'BlackmanWindow'): (S(17, _179, _181, _182, (1, 1), (1, 1), False, False), ),
    ('', 'Cast'): (S(1, _185, _188, _189, (1, 1), (1, 1), False, False), S(6, _185, _188, _155, (1, 1), (1, 1), False, False), S(9, _191, _188, _155, (1, 1), (1, 1), False, False), S(13, _194, _196, _155, (1, 1), (1, 1), False, False), S(19, _199, _201, _202, (1, 1), (1, 1), False, False), S(21, _205, _207, _202, (1, 1), (1, 1), False, False), S(23, _210, _212, _202, (1, 1), (1, 1), False, False), S(24, _215, _217, _219, (1, 1), (1, 1), False, False), S(25, _222, _224, _219, (1, 1), (1, 1), False, False), S(28, _227, _229, _219, (1, 1), (1, 1), False, False), ),
    ('', 'CastLike'): (S(15, _231, _196, _12, (2, 2), (1, 1), False, False), S(19, _233, _201, _234, (2, 2), (1, 1), False, False), S(21, _236, _207, _234, (2, 2), (1, 1), False, False), S(23, _238, _212, _234, (2, 2), (1, 1), False, False), S(24, _240, _217, _241, (2, 2), (1, 1), False, False), S(25, _243, _224, _241, (2, 2), (1, 1), False, False), ),
    ('', 'CausalConvWithState'): (S(27, _249, _252, _254, (2, 4), (2, 2), False, False), S(29, _249, _252, _255, (2, 4), (2, 2), False, False), ),
    ('', 'Ceil'): (S(1, _2, _4, _6, (1, 1), (1, 1), False, False), S(6, _2, _4, _12, (1, 1), (1, 1), False, False), S(13, _107, _109, _12, (1, 1), (1, 1), False, False), ),
    ('', 'Celu'): (S(12, _258, _260, _261, (1, 1), (1, 1), False, False), S(28, _107, _109, _261, (1, 1), (1, 1), False, False), ),
    ('', 'CenterCropPad'): (S(18, _265, _267, _268, (2, 2), (1, 1), False, False), ),
    ('', 'Clip'): (S(1, _19, _21, _269, (1, 1), (1, 1), False, False), S(6, _19, _21, _272, (1, 1), (1, 1), False, False), S(11, _275, _21, _12, (1, 3), (1, 1), False, False), S(12, _279, _281, _12, (1, 3), (1, 1), False, False), S(13, _285, _287, _12, (1, 3), (1, 1), False, False), ),
    ('', 'Col2Im'): (S(18, _291, _293, _294, (3, 3), (1, 1), False, False), ),
    ('', 'Compress'): (S(9, _298, _300, _301, (2, 2), (1, 1), False, False), S(11, _298, _300, _301, (2, 2), (1, 1), False, False), S(28, _302, _293, _301, (2, 2), (1, 1), False, False), ),
    ('', 'Concat'): (S(1, _304, _306, _301, (1, 2147483647), (1, 1), False, False), S(4, _308, _310, _311, (1, 2147483647), (1, 1), False, False), S(11, _308, _310, _311, (1, 2147483647), (1, 1), False, False), S(13, _313, _315, _311, (1, 2147483647), (1, 1), False, False), ),
    ('', 'ConcatFromSequence'): (S(11, _318, _310, _319, (1, 1), (1, 1), False, False), ),
    ('', 'Constant'): (S(1, _320, _300, _322, (0, 0), (1, 1), False, False, ('BAD_ATTRIBUTE', 'MISSING_ATTRIBUTE', 'UNKNOWN_ATTRIBUTE')), S(9, _320, _300, _322, (0, 0), (1, 1), False, False, ('BAD_ATTRIBUTE', 'MISSING_ATTRIBUTE', 'UNKNOWN_ATTRIBUTE')), S(11, _320, _300, _324, (0, 0), (1, 1), False, False, ('BAD_ATTRIBUTE', 'MISSING_ATTRIBUTE', 'UNKNOWN_ATTRIBUTE')), S(12, _320, _300, _328, (0, 0), (1, 1), False, False, ('BAD_ATTRIBUTE', 'MISSING_ATTRIBUTE', 'UNKNOWN_ATTRIBUTE')), S(13, _320, _293, _328, (0, 0), (1, 1), False, False, ('BAD_ATTRIBUTE', 'MISSING_ATTRIBUTE', 'UNKNOWN_ATTRIBUTE')), S(19, _320, _331, _328, (0, 0), (1, 1), False, False, ('BAD_ATTRIBUTE', 'MISSING_ATTRIBUTE', 'UNKNOWN_ATTRIBUTE')), S(21, _320, _334, _328, (0, 0), (1, 1), False, False, ('BAD_ATTRIBUTE', 'MISSING_ATTRIBUTE', 'UNKNOWN_ATTRIBUTE')), S(23, _320, _337, _328, (0, 0), (1, 1), False, False, ('BAD_ATTRIBUTE', 'MISSING_ATTRIBUTE', 'UNKNOWN_ATTRIBUTE')), S(24, _320, _340, _328, (0, 0), (1, 1), False, False, ('BAD_ATTRIBUTE', 'MISSING_ATTRIBUTE', 'UNKNOWN_ATTRIBUTE')), S(25, _320, _343, _328, (0, 0), (1, 1), False, False, ('BAD_ATTRIBUTE', 'MISSING_ATTRIBUTE', 'UNKNOWN_ATTRIBUTE')), ),
    ('', 'ConstantOfShape'): (S(9, _345, _347, _348, (1, 1), (1, 1), False, False), S(20, _345, _351, _348, (1, 1), (1, 1), False, False), S(21, _345, _354, _348, (1, 1), (1, 1), False, False), S(23, _345, _357, _348, (1, 1), (1, 1), False, False), S(24, _345, _360, _348, (1, 1), (1, 1), False, False), S(25, _345, _363, _348, (1, 1), (1, 1), False, False), ),
    ('', 'Conv'): (S(1, _366, _4, _367, (2, 3), (1, 1), False, False), S(11, _366, _4, _367, (2, 3), (1, 1), False, False), S(22, _370, _109, _367, (2, 3), (1, 1), False, False), ),
    ('', 'ConvInteger'): (S(10, _376, _379, _367, (2, 4), (1, 1), False, False), ),
    ('', 'ConvTranspose'): (S(1, _366, _4, _380, (2, 3), (1, 1), False, False), S(11, _366, _4, _380, (2, 3), (1, 1), False, False), S(22, _370, _109, _380, (2, 3), (1, 1), False, False), ),
    ('', 'Cos'): (S(7, _19, _21, _12, (1, 1), (1, 1), False, False), S(22, _24, _26, _12, (1, 1), (1, 1), False, False), ),
    ('', 'Cosh'): (S(9, _19, _21, _12, (1, 1), (1, 1), False, False), S(22, _24, _26, _12, (1, 1), (1, 1), False, False), ),
    ('', 'Crop'): (S(1, _381, _21, _382, (1, 2147483647), (1, 2147483647), False, True), S(10, _381, _21, _383, (1, 2147483647), (1, 2147483647), True, True), ),
    ('', 'CumProd'): (S(26, _386, _388, _389, (2, 2), (1, 1), False, False), ),
    ('', 'CumSum'): (S(11, _392, _394, _389, (2, 2), (1, 1), False, False), S(14, _386, _388, _389, (2, 2), (1, 1), False, False), ),
    ('', 'DFT'): (S(17, _396, _398, _399, (1, 2), (1, 1), False, False), S(20, _401, _398, _402, (1, 3), (1, 1), False, False), ),
    ('', 'DeformConv'): (S(19, _405, _4, _406, (3, 5), (1, 1), False, False), S(22, _409, _109, _406, (3, 5), (1, 1), False, False), ),
    ('', 'DepthToSpace'): (S(1, _410, _300, _411, (1, 1), (1, 1), False, False), S(11, _410, _300, _413, (1, 1), (1, 1), False, False), S(13, _414, _293, _413, (1, 1), (1, 1), False, False), S(28, _414, _293, _413, (1, 1), (1, 1), False, False), ),
    ('', 'DequantizeLinear'): (S(10, _419, _421, _12, (2, 3), (1, 1), False, False), S(13, _419, _421, _422, (2, 3), (1, 1), False, False), S(19, _427, _429, _422, (2, 3), (1, 1), False, False), S(21, _433, _429, _434, (2, 3), (1, 1), False, False), S(23, _438, _440, _441, (2, 3), (1, 1), False, False), S(24, _444, _440, _441, (2, 3), (1, 1), False, False), S(25, _448, _440, _441, (2, 3), (1, 1), False, False), S(28, _452, _440, _441, (2, 3), (1, 1), False, False), ),
    ('', 'DequantizePacked'): (S(29, _455, _457, _458, (1, 1), (1, 1), False, False), ),
    ('', 'Det'): (S(11, _2, _4, _12, (1, 1), (1, 1), False, False), S(22, _107, _109, _12, (1, 1), (1, 1), False, False), ),
    ('', 'DisentangledAttention_TRT'): (S(1, _463, _465, _467, (3, 3), (1, 1), False, True), ),
    ('', 'Div'): (S(1, _29, _31, _34, (2, 2), (1, 1), False, False), S(6, _38, _40, _41, (2, 2), (1, 1), False, False), S(7, _38, _40, _12, (2, 2), (1, 1), False, False), S(13, _45, _47, _12, (2, 2), (1, 1), False, False), S(14, _50, _52, _12, (2, 2), (1, 1), False, False), ),
    ('', 'Dropout'): (S(1, _469, _470, _472, (1, 1), (1, 2), False, False), S(6, _469, _470, _473, (1, 1), (1, 2), False, False), S(7, _469, _470, _474, (1, 1), (1, 2), False, False), S(10, _469, _476, _474, (1, 1), (1, 2), False, False), S(12, _479, _481, _482, (1, 3), (1, 2), False, False), S(13, _484, _485, _482, (1, 3), (1, 2), False, False), S(22, _489, _491, _482, (1, 3), (1, 2), False, False), ),
    ('', 'DynamicQuantizeLinear'): (S(11, _493, _497, _12, (1, 1), (3, 3), False, False), ),
    ('', 'DynamicSlice'): (S(1, _502, _300, _12, (3, 2147483647), (1, 2147483647), False, True), S(10, _502, _300, _12, (3, 2147483647), (1, 2147483647), True, True), ),
    ('', 'EfficientNMS_TRT'): (S(1, _506, _511, _512, (2, 3), (4, 4), False, True), ),
    ('', 'Einsum'): (S(12, _514, _516, _517, (1, 2147483647), (1, 1), False, False), S(28, _519, _521, _517, (1, 2147483647), (1, 1), False, False), ),
    ('', 'Elu'): (S(1, _2, _4, _522, (1, 1), (1, 1), False, False), S(6, _2, _4, _261, (1, 1), (1, 1), False, False), S(22, _107, _109, _261, (1, 1), (1, 1), False, False), ),
    ('', 'Equal'): (S(1, _526, _71, _41, (2, 2), (1, 1), False, False), S(7, _526, _71, _12, (2, 2), (1, 1), False, False), S(11, _529, _71, _12, (2, 2), (1, 1), False, False), S(13, _532, _71, _12, (2, 2), (1, 1), False, False), S(19, _535, _71, _12, (2, 2), (1, 1), False, False), ),
    ('', 'Erf'): (S(9, _536, _281, _12, (1, 1), (1, 1), False, False), S(13, _24, _26, _12, (1, 1), (1, 1), False, False), ),
    ('', 'Exp'): (S(1, _19, _21, _6, (1, 1), (1, 1), False, False), S(6, _19, _21, _12, (1, 1), (1, 1), False, False), S(13, _24, _26, _12, (1, 1), (1, 1), False, False), ),
    ('', 'Expand'): (S(8, _538, _300, _12, (2, 2), (1, 1), False, False), S(13, _539, _293, _12, (2, 2), (1, 1), False, False), ),
    ('', 'Expm1'): (S(29, _24, _26, _12, (1, 1), (1, 1), False, False), ),
    ('', 'EyeLike'): (S(9, _185, _347, _540, (1, 1), (1, 1), False, False), S(22, _542, _145, _540, (1, 1), (1, 1), False, False), ),
    ('', 'Flatten'): (S(1, _19, _21, _422, (1, 1), (1, 1), False, False), S(9, _410, _300, _422, (1, 1), (1, 1), False, False), S(11, _410, _300, _422, (1, 1), (1, 1), False, False), S(13, _414, _293, _422, (1, 1), (1, 1), False, False), S(21, _544, _334, _422, (1, 1), (1, 1), False, False), S(23, _546, _337, _422, (1, 1), (1, 1), False, False), S(24, _548, _340, _422, (1, 1), (1, 1), False, False), S(25, _550, _343, _422, (1, 1), (1, 1), False, False), ),
    ('', 'Floor'): (S(1, _2, _4, _6, (1, 1), (1, 1), False, False), S(6, _2, _4, _12, (1, 1), (1, 1), False, False), S(13, _107, _109, _12, (1, 1), (1, 1), False, False), ),
    ('', 'GRU'): (S(1, _554, _557, _559, (3, 6), (2, 2), False, False), S(3, _554, _561, _563, (3, 6), (0, 2), False, False), S(7, _554, _561, _564, (3, 6), (0, 2), False, False), S(14, _554, _561, _565, (3, 6), (0, 2), False, False), S(22, _568, _571, _565, (3, 6), (0, 2), False, False), ),
    ('', 'GRUUnit'): (S(1, _576, _578, _579, (4, 4), (1, 1), False, True), S(10, _576, _578, _579, (4, 4), (1, 1), True, True), ),
    ('', 'Gather'): (S(1, _581, _300, _582, (2, 2), (1, 1), False, False), S(11, _581, _300, _582, (2, 2), (1, 1), False, False), S(13, _584, _293, _582, (2, 2), (1, 1), False, False), ),
    ('', 'GatherElements'): (S(11, _581, _300, _582, (2, 2), (1, 1), False, False), S(13, _584, _293, _582, (2, 2), (1, 1), False, False), ),
    ('', 'GatherND'): (S(11, _586, _300, _12, (2, 2), (1, 1), False, False), S(12, _586, _300, _587, (2, 2), (1, 1), False, False), S(13, _588, _293, _587, (2, 2), (1, 1), False, False), S(29, _584, _293, _587, (2, 2), (1, 1), False, False), ),
    ('', 'GeGLU'): (S(29, _590, _109, _591, (2, 2), (1, 1), False, False), ),
    ('', 'Gelu'): (S(20, _107, _109, _591, (1, 1), (1, 1), False, False), ),
    ('', 'Gemm'): (S(1, _592, _4, _593, (3, 3), (1, 1), False, False), S(6, _592, _4, _593, (3, 3), (1, 1), False, False), S(7, _592, _4, _594, (3, 3), (1, 1), False, False), S(9, _595, _597, _594, (3, 3), (1, 1), False, False), S(11, _599, _597, _594, (2, 3), (1, 1), False, False), S(13, _601, _603, _594, (2, 3), (1, 1), False, False), S(29, _601, _603, _594, (2, 3), (1, 1), False, False), ),
    ('', 'GivenTensorFill'): (S(1, _605, _2, _606, (0, 1), (1, 1), False, True), S(10, _605, _2, _606, (0, 1), (1, 1), True, True), ),
    ('', 'GlobalAveragePool'): (S(1, _2, _4, _12, (1, 1), (1, 1), False, False), S(22, _107, _109, _12, (1, 1), (1, 1), False, False), ),
    ('', 'GlobalLpPool'): (S(1, _2, _4, _608, (1, 1), (1, 1), False, False), S(2, _2, _4, _610, (1, 1), (1, 1), False, False), S(22, _107, _109, _610, (1, 1), (1, 1), False, False), ),
    ('', 'GlobalMaxPool'): (S(1, _2, _4, _12, (1, 1), (1, 1), False, False), S(22, _107, _109, _12, (1, 1), (1, 1), False, False), ),
    ('', 'Greater'): (S(1, _29, _71, _41, (2, 2), (1, 1), False, False), S(7, _29, _71, _12, (2, 2), (1, 1), False, False), S(9, _613, _71, _12, (2, 2), (1, 1), False, False), S(13, _50, _71, _12, (2, 2), (1, 1), False, False), ),
    ('', 'GreaterOrEqual'): (S(12, _613, _71, _12, (2, 2), (1, 1), False, False), S(16, _50, _71, _12, (2, 2), (1, 1), False, False), ),
    ('', 'GridSample'): (S(16, _616, _618, _621, (2, 2), (1, 1), False, False), S(20, _616, _618, _623, (2, 2), (1, 1), False, False), S(22, _626, _628, _623, (2, 2), (1, 1), False, False), ),
    ('', 'GroupNormalization'): (S(18, _630, _109, _631, (3, 3), (1, 1), False, False), S(21, _630, _109, _632, (3, 3), (1, 1), False, False), ),
    ('', 'GroupedMatMul'): (S(29, _636, _26, _637, (3, 4), (1, 1), False, False), ),
    ('', 'HammingWindow'): (S(17, _179, _181, _182, (1, 1), (1, 1), False, False), S(29, _179, _181, _640, (1, 1), (1, 1), False, False), ),
    ('', 'HannWindow'): (S(17, _179, _181, _182, (1, 1), (1, 1), False, False), ),
    ('', 'HardSigmoid'): (S(1, _2, _4, _642, (1, 1), (1, 1), False, False), S(6, _2, _4, _643, (1, 1), (1, 1), False, False), S(22, _107, _109, _643, (1, 1), (1, 1), False, False), ),
    ('', 'HardSwish'): (S(14, _2, _4, _12, (1, 1), (1, 1), False, False), S(22, _107, _109, _12, (1, 1), (1, 1), False, False), ),
    ('', 'Hardmax'): (S(1, _19, _21, _422, (1, 1), (1, 1), False, False), S(11, _19, _21, _422, (1, 1), (1, 1), False, False), S(13, _24, _26, _644, (1, 1), (1, 1), False, False), ),
    ('', 'Identity'): (S(1, _410, _300, _12, (1, 1), (1, 1), False, False), S(13, _414, _293, _12, (1, 1), (1, 1), False, False), S(14, _647, _649, _12, (1, 1), (1, 1), False, False), S(16, _652, _654, _12, (1, 1), (1, 1), False, False), S(19, _657, _659, _12, (1, 1), (1, 1), False, False), S(21, _662, _664, _12, (1, 1), (1, 1), False, False), S(23, _667, _669, _12, (1, 1), (1, 1), False, False), S(24, _672, _674, _12, (1, 1), (1, 1), False, False), S(25, _677, _679, _12, (1, 1), (1, 1), False, False), ),
    ('', 'If'): (S(1, _681, _683, _685, (1, 1), (1, 2147483647), False, False), S(11, _681, _683, _685, (1, 1), (1, 2147483647), False, False), S(13, _681, _688, _685, (1, 1), (1, 2147483647), False, False), S(16, _681, _691, _685, (1, 1), (1, 2147483647), False, False), S(19, _681, _694, _685, (1, 1), (1, 2147483647), False, False), S(21, _681, _697, _685, (1, 1), (1, 2147483647), False, False), S(23, _681, _700, _685, (1, 1), (1, 2147483647), False, False), S(24, _681, _703, _685, (1, 1), (1, 2147483647), False, False), S(25, _681, _706, _685, (1, 1), (1, 2147483647), False, False), ),
    ('', 'ImageDecoder'): (S(20, _708, _710, _712, (1, 1), (1, 1), False, False), ),
    ('', 'ImageScaler'): (S(1, _381, _21, _713, (1, 2147483647), (1, 2147483647), False, True), S(10, _381, _21, _713, (1, 2147483647), (1, 2147483647), True, True), ),
    ('', 'InstanceNormalization'): (S(1, _714, _21, _715, (3, 3), (1, 1), False, False), S(6, _714, _21, _716, (3, 3), (1, 1), False, False), S(22, _717, _26, _716, (3, 3), (1, 1), False, False), ),
    ('', 'IsInf'): (S(10, _720, _722, _723, (1, 1), (1, 1), False, False), S(20, _725, _722, _723, (1, 1), (1, 1), False, False), ),
    ('', 'IsNaN'): (S(9, _727, _722, _12, (1, 1), (1, 1), False, False), S(13, _729, _722, _12, (1, 1), (1, 1), False, False), S(20, _725, _722, _12, (1, 1), (1, 1), False, False), ),
    ('', 'LRN'): (S(1, _2, _4, _732, (1, 1), (1, 1), False, False), S(13, _107, _109, _732, (1, 1), (1, 1), False, False), ),
    ('', 'LSTM'): (S(1, _735, _737, _738, (3, 8), (0, 3), False, False), S(7, _735, _737, _739, (3, 8), (0, 3), False, False), S(14, _735, _737, _740, (3, 8), (0, 3), False, False), S(22, _743, _745, _740, (3, 8), (0, 3), False, False), ),
    ('', 'LayerNormalization'): (S(1, _748, _752, _753, (2, 3), (1, 3), False, True, ('UNKNOWN_ATTRIBUTE',)), S(17, _755, _759, _753, (2, 3), (1, 3), False, False, ('UNKNOWN_ATTRIBUTE',)), ),
    ('', 'LeakyRelu'): (S(1, _2, _4, _761, (1, 1), (1, 1), False, False), S(6, _2, _4, _762, (1, 1), (1, 1), False, False), S(16, _107, _109, _762, (1, 1), (1, 1), False, False), ),
    ('', 'Less'): (S(1, _29, _71, _41, (2, 2), (1, 1), False, False), S(7, _29, _71, _12, (2, 2), (1, 1), False, False), S(9, _613, _71, _12, (2, 2), (1, 1), False, False), S(13, _50, _71, _12, (2, 2), (1, 1), False, False), ),
    ('', 'LessOrEqual'): (S(12, _613, _71, _12, (2, 2), (1, 1), False, False), S(16, _50, _71, _12, (2, 2), (1, 1), False, False), ),
    ('', 'LinearAttention'): (S(27, _769, _771, _774, (3, 6), (2, 2), False, False), S(29, _769, _776, _777, (3, 6), (2, 3), False, False), ),
    ('', 'Log'): (S(1, _19, _21, _6, (1, 1), (1, 1), False, False), S(6, _19, _21, _12, (1, 1), (1, 1), False, False), S(13, _24, _26, _12, (1, 1), (1, 1), False, False), ),
    ('', 'Log1p'): (S(29, _24, _26, _12, (1, 1), (1, 1), False, False), ),
    ('', 'LogCumSumExp'): (S(29, _107, _109, _582, (1, 1), (1, 1), False, False), ),
    ('', 'LogSoftmax'): (S(1, _19, _21, _422, (1, 1), (1, 1), False, False), S(11, _19, _21, _422, (1, 1), (1, 1), False, False), S(13, _24, _26, _644, (1, 1), (1, 1), False, False), ),
    ('', 'Loop'): (S(1, _781, _783, _784, (3, 2147483647), (1, 2147483647), False, False), S(11, _781, _783, _784, (2, 2147483647), (1, 2147483647), False, False), S(13, _786, _788, _784, (2, 2147483647), (1, 2147483647), False, False), S(16, _790, _792, _784, (2, 2147483647), (1, 2147483647), False, False), S(19, _794, _796, _784, (2, 2147483647), (1, 2147483647), False, False), S(21, _798, _800, _784, (2, 2147483647), (1, 2147483647), False, False), S(23, _802, _804, _784, (2, 2147483647), (1, 2147483647), False, False), S(24, _806, _808, _784, (2, 2147483647), (1, 2147483647), False, False), S(25, _810, _812, _784, (2, 2147483647), (1, 2147483647), False, False), ),
    ('', 'LpNormalization'): (S(1, _19, _21, _813, (1, 1), (1, 1), False, False), S(22, _24, _26, _813, (1, 1), (1, 1), False, False), ),
    ('', 'LpPool'): (S(1, _2, _4, _814, (1, 1), (1, 1), False, False), S(2, _2, _4, _815, (1, 1), (1, 1), False, False), S(11, _2, _4, _815, (1, 1), (1, 1), False, False), S(18, _2, _4, _816, (1, 1), (1, 1), False, False), S(22, _107, _109, _816, (1, 1), (1, 1), False, False), ),
    ('', 'MatMul'): (S(1, _29, _4, _12, (2, 2), (1, 1), False, False), S(9, _38, _597, _12, (2, 2), (1, 1), False, False), S(13, _45, _603, _12, (2, 2), (1, 1), False, False), ),
    ('', 'MatMulInteger'): (S(10, _821, _823, _12, (2, 4), (1, 1), False, False), ),
    ('', 'Max'): (S(1, _825, _827, _6, (1, 2147483647), (1, 1), False, False), S(6, _825, _827, _12, (1, 2147483647), (1, 1), False, False), S(8, _825, _827, _12, (1, 2147483647), (1, 1), False, False), S(12, _829, _831, _12, (1, 2147483647), (1, 1), False, False), S(13, _833, _835, _12, (1, 2147483647), (1, 1), False, False), ),
    ('', 'MaxPool'): (S(1, _2, _4, _102, (1, 1), (1, 1), False, False), S(8, _2, _837, _838, (1, 1), (1, 2), False, False), S(10, _2, _837, _839, (1, 1), (1, 2), False, False), S(11, _2, _837, _839, (1, 1), (1, 2), False, False), S(12, _842, _844, _839, (1, 1), (1, 2), False, False), S(22, _847, _849, _839, (1, 1), (1, 2), False, False), ),
    ('', 'MaxRoiPool'): (S(1, _851, _4, _852, (2, 2), (1, 1), False, False), S(22, _854, _109, _852, (2, 2), (1, 1), False, False), ),
    ('', 'MaxUnpool'): (S(9, _857, _859, _860, (2, 3), (1, 1), False, False), S(11, _857, _859, _860, (2, 3), (1, 1), False, False), S(22, _861, _398, _860, (2, 3), (1, 1), False, False), ),
    ('', 'Mean'): (S(1, _825, _862, _6, (1, 2147483647), (1, 1), False, False), S(6, _825, _862, _12, (1, 2147483647), (1, 1), False, False), S(8, _825, _862, _12, (1, 2147483647), (1, 1), False, False), S(13, _864, _866, _12, (1, 2147483647), (1, 1), False, False), ),
    ('', 'MeanVarianceNormalization'): (S(1, _19, _21, _867, (1, 1), (1, 1), False, True), S(9, _2, _4, _869, (1, 1), (1, 1), False, False), S(13, _107, _109, _869, (1, 1), (1, 1), False, False), S(29, _107, _109, _871, (1, 1), (1, 1), False, False), ),
    ('', 'MelWeightMatrix'): (S(17, _877, _879, _880, (5, 5), (1, 1), False, False), ),
    ('', 'MemcpyFromHost'): (S(1, _883, _885, _12, (1, 1), (1, 1), False, True), ),
    ('', 'MemcpyToHost'): (S(1, _883, _885, _12, (1, 1), (1, 1), False, True), ),
    ('', 'Min'): (S(1, _825, _887, _6, (1, 2147483647), (1, 1), False, False), S(6, _825, _887, _12, (1, 2147483647), (1, 1), False, False), S(8, _825, _887, _12, (1, 2147483647), (1, 1), False, False), S(12, _829, _889, _12, (1, 2147483647), (1, 1), False, False), S(13, _833, _891, _12, (1, 2147483647), (1, 1), False, False), ),
    ('', 'Mish'): (S(18, _2, _4, _12, (1, 1), (1, 1), False, False), S(22, _107, _109, _12, (1, 1), (1, 1), False, False), ),
    ('', 'Mod'): (S(10, _613, _893, _894, (2, 2), (1, 1), False, False), S(13, _50, _52, _894, (2, 2), (1, 1), False, False), S(28, _50, _52, _894, (2, 2), (1, 1), False, False), ),
    ('', 'Mul'): (S(1, _29, _31, _34, (2, 2), (1, 1), False, False), S(6, _38, _40, _41, (2, 2), (1, 1), False, False), S(7, _38, _40, _12, (2, 2), (1, 1), False, False), S(13, _45, _47, _12, (2, 2), (1, 1), False, False), S(14, _50, _52, _12, (2, 2), (1, 1), False, False), ),
    ('', 'MultilevelCropAndResize_TRT'): (S(1, _900, _902, _903, (5, 5), (1, 1), False, True), ),
    ('', 'Multinomial'): (S(7, _143, _905, _907, (1, 1), (1, 1), False, False), S(22, _148, _905, _907, (1, 1), (1, 1), False, False), ),
    ('', 'Neg'): (S(1, _2, _4, _6, (1, 1), (1, 1), False, False), S(6, _910, _912, _12, (1, 1), (1, 1), False, False), S(13, _915, _917, _12, (1, 1), (1, 1), False, False), ),
    ('', 'NegativeLogLikelihoodLoss'): (S(12, _920, _922, _924, (2, 3), (1, 1), False, False), S(13, _920, _922, _924, (2, 3), (1, 1), False, False), S(22, _926, _928, _924, (2, 3), (1, 1), False, False), ),
    ('', 'NonMaxSuppression'): (S(10, _934, _936, _937, (2, 5), (1, 1), False, False), S(11, _934, _936, _937, (2, 5), (1, 1), False, False), ),
    ('', 'NonZero'): (S(9, _939, _941, _12, (1, 1), (1, 1), False, False), S(13, _943, _941, _12, (1, 1), (1, 1), False, False), ),
    ('', 'Not'): (S(1, _945, _947, _12, (1, 1), (1, 1), False, False), ),
    ('', 'OneHot'): (S(9, _951, _953, _644, (3, 3), (1, 1), False, False), S(11, _951, _953, _644, (3, 3), (1, 1), False, False), S(28, _955, _957, _644, (3, 3), (1, 1), False, False), ),
    ('', 'Optional'): (S(15, _959, _962, _964, (0, 1), (1, 1), False, False), S(28, _967, _970, _964, (0, 1), (1, 1), False, False), ),
    ('', 'OptionalGetElement'): (S(15, _972, _974, _12, (1, 1), (1, 1), False, False), S(18, _977, _974, _12, (1, 1), (1, 1), False, False), S(28, _980, _982, _12, (1, 1), (1, 1), False, False), ),
    ('', 'OptionalHasElement'): (S(15, _972, _984, _12, (1, 1), (1, 1), False, False), S(18, _986, _984, _12, (0, 1), (1, 1), False, False), S(28, _988, _984, _12, (0, 1), (1, 1), False, False), ),
    ('', 'Or'): (S(1, _69, _71, _41, (2, 2), (1, 1), False, False), S(7, _69, _71, _12, (2, 2), (1, 1), False, False), ),
    ('', 'PRelu'): (S(1, _990, _4, _6, (2, 2), (1, 1), False, False), S(6, _990, _4, _12, (2, 2), (1, 1), False, False), S(7, _990, _4, _12, (2, 2), (1, 1), False, False), S(9, _993, _597, _12, (2, 2), (1, 1), False, False), S(16, _996, _603, _12, (2, 2), (1, 1), False, False), ),
    ('', 'Pack'): (S(29, _998, _1001, _1002, (1, 1), (1, 1), False, False), ),
    ('', 'Pad'): (S(1, _469, _21, _1004, (1, 1), (1, 1), False, False), S(2, _469, _21, _1005, (1, 1), (1, 1), False, False), S(11, _1008, _281, _1009, (2, 3), (1, 1), False, False), S(13, _1011, _293, _1009, (2, 3), (1, 1), False, False), S(18, _1012, _293, _1009, (2, 4), (1, 1), False, False), S(19, _1012, _293, _1009, (2, 4), (1, 1), False, False), S(21, _1015, _334, _1009, (2, 4), (1, 1), False, False), S(23, _1018, _337, _1009, (2, 4), (1, 1), False, False), S(24, _1021, _340, _1009, (2, 4), (1, 1), False, False), S(25, _1024, _343, _1009, (2, 4), (1, 1), False, False), ),
    ('', 'ParametricSoftplus'): (S(1, _55, _4, _1025, (1, 2147483647), (1, 2147483647), False, True), S(10, _55, _4, _1025, (1, 2147483647), (1, 2147483647), True, True), ),
    ('', 'Pow'): (S(1, _1026, _1028, _41, (2, 2), (1, 1), False, False), S(7, _1026, _1028, _12, (2, 2), (1, 1), False, False), S(12, _1032, _1034, _12, (2, 2), (1, 1), False, False), S(13, _1037, _1039, _12, (2, 2), (1, 1), False, False), S(15, _1041, _1039, _12, (2, 2), (1, 1), False, False), ),
    ('', 'PyramidROIAlign_TRT'): (S(1, _900, _902, _1042, (5, 5), (1, 1), False, True), ),
    ('', 'QLinearConv'): (S(10, _1048, _1050, _367, (8, 9), (1, 1), False, False), ),
    ('', 'QLinearMatMul'): (S(10, _1057, _1050, _12, (8, 8), (1, 1), False, False), S(21, _1067, _1069, _12, (8, 8), (1, 1), False, False), ),
    ('', 'QuantizeLinear'): (S(10, _1073, _1075, _12, (2, 3), (1, 1), False, False), S(13, _1073, _1075, _422, (2, 3), (1, 1), False, False), S(19, _1080, _1082, _1083, (2, 3), (1, 1), False, False), S(21, _1086, _1088, _1089, (2, 3), (1, 1), False, False), S(23, _1093, _1095, _1096, (2, 3), (1, 1), False, False), S(24, _1099, _1095, _1096, (2, 3), (1, 1), False, False), S(25, _1102, _1104, _1096, (2, 3), (1, 1), False, False), S(28, _1107, _1109, _1096, (2, 3), (1, 1), False, False), ),
    ('', 'RMSNormalization'): (S(23, _1111, _1112, _753, (2, 2), (1, 1), False, False), ),
    ('', 'RNN'): (S(1, _554, _561, _1114, (3, 6), (0, 2), False, False), S(7, _554, _561, _1115, (3, 6), (0, 2), False, False), S(14, _554, _561, _1116, (3, 6), (0, 2), False, False), S(22, _568, _571, _1116, (3, 6), (0, 2), False, False), ),
    ('', 'RandomNormal'): (S(1, _320, _21, _1117, (0, 0), (1, 1), False, False), S(22, _320, _26, _1117, (0, 0), (1, 1), False, False), ),
    ('', 'RandomNormalLike'): (S(1, _1119, _1121, _1122, (1, 1), (1, 1), False, False), S(22, _1124, _1126, _1122, (1, 1), (1, 1), False, False), ),
    ('', 'RandomUniform'): (S(1, _320, _21, _1127, (0, 0), (1, 1), False, False), S(22, _320, _26, _1127, (0, 0), (1, 1), False, False), ),
    ('', 'RandomUniformLike'): (S(1, _1119, _1121, _1128, (1, 1), (1, 1), False, False), S(22, _1124, _1126, _1128, (1, 1), (1, 1), False, False), ),
    ('', 'Range'): (S(11, _1133, _1135, _12, (3, 3), (1, 1), False, False), S(27, _1140, _1142, _1143, (3, 3), (1, 1), False, False), ),
    ('', 'Reciprocal'): (S(1, _2, _4, _6, (1, 1), (1, 1), False, False), S(6, _2, _4, _12, (1, 1), (1, 1), False, False), S(13, _107, _109, _12, (1, 1), (1, 1), False, False), ),
    ('', 'ReduceL1'): (S(1, _1145, _1147, _1148, (1, 1), (1, 1), False, False), S(11, _1145, _1147, _1148, (1, 1), (1, 1), False, False), S(13, _1150, _1152, _1148, (1, 1), (1, 1), False, False), S(18, _1154, _1152, _1155, (1, 2), (1, 1), False, False), ),
    ('', 'ReduceL2'): (S(1, _1145, _1147, _1148, (1, 1), (1, 1), False, False), S(11, _1145, _1147, _1148, (1, 1), (1, 1), False, False), S(13, _1150, _1152, _1148, (1, 1), (1, 1), False, False), S(18, _1154, _1152, _1155, (1, 2), (1, 1), False, False), ),
    ('', 'ReduceLogSum'): (S(1, _1145, _1147, _1148, (1, 1), (1, 1), False, False), S(11, _1145, _1147, _1148, (1, 1), (1, 1), False, False), S(13, _1150, _1152, _1148, (1, 1), (1, 1), False, False), S(18, _1154, _1152, _1155, (1, 2), (1, 1), False, False), S(28, _1156, _1158, _1155, (1, 2), (1, 1), False, False), ),
    ('', 'ReduceLogSumExp'): (S(1, _1145, _1147, _1148, (1, 1), (1, 1), False, False), S(11, _1145, _1147, _1148, (1, 1), (1, 1), False, False), S(13, _1150, _1152, _1148, (1, 1), (1, 1), False, False), S(18, _1154, _1152, _1155, (1, 2), (1, 1), False, False), S(28, _1156, _1158, _1155, (1, 2), (1, 1), False, False), ),
    ('', 'ReduceMax'): (S(1, _1145, _1147, _1148, (1, 1), (1, 1), False, False), S(11, _1145, _1147, _1148, (1, 1), (1, 1), False, False), S(12, _1161, _1163, _1148, (1, 1), (1, 1), False, False), S(13, _1166, _1168, _1148, (1, 1), (1, 1), False, False), S(18, _1169, _1168, _1155, (1, 2), (1, 1), False, False), S(20, _1172, _1174, _1155, (1, 2), (1, 1), False, False), ),
    ('', 'ReduceMean'): (S(1, _1145, _1147, _1148, (1, 1), (1, 1), False, False), S(11, _1145, _1147, _1148, (1, 1), (1, 1), False, False), S(13, _1150, _1152, _1148, (1, 1), (1, 1), False, False), S(18, _1154, _1152, _1155, (1, 2), (1, 1), False, False), ),
    ('', 'ReduceMin'): (S(1, _1145, _1147, _1148, (1, 1), (1, 1), False, False), S(11, _1145, _1147, _1148, (1, 1), (1, 1), False, False), S(12, _1161, _1163, _1148, (1, 1), (1, 1), False, False), S(13, _1166, _1168, _1148, (1, 1), (1, 1), False, False), S(18, _1169, _1168, _1155, (1, 2), (1, 1), False, False), S(20, _1172, _1174, _1155, (1, 2), (1, 1), False, False), ),
    ('', 'ReduceProd'): (S(1, _1145, _1147, _1148, (1, 1), (1, 1), False, False), S(11, _1145, _1147, _1148, (1, 1), (1, 1), False, False), S(13, _1150, _1152, _1148, (1, 1), (1, 1), False, False), S(18, _1154, _1152, _1155, (1, 2), (1, 1), False, False), ),
    ('', 'ReduceSum'): (S(1, _1145, _1147, _1148, (1, 1), (1, 1), False, False), S(11, _1145, _1147, _1148, (1, 1), (1, 1), False, False), S(13, _1154, _1152, _1155, (1, 2), (1, 1), False, False), ),
    ('', 'ReduceSumSquare'): (S(1, _1145, _1147, _1148, (1, 1), (1, 1), False, False), S(11, _1145, _1147, _1148, (1, 1), (1, 1), False, False), S(13, _1150, _1152, _1148, (1, 1), (1, 1), False, False), S(18, _1154, _1152, _1155, (1, 2), (1, 1), False, False), ),
    ('', 'RegexFullMatch'): (S(20, _1177, _722, _1178, (1, 1), (1, 1), False, False), ),
    ('', 'Relu'): (S(1, _2, _4, _6, (1, 1), (1, 1), False, False), S(6, _2, _4, _12, (1, 1), (1, 1), False, False), S(13, _107, _109, _12, (1, 1), (1, 1), False, False), S(14, _915, _917, _12, (1, 1), (1, 1), False, False), ),
    ('', 'Reshape'): (S(1, _469, _1180, _1181, (1, 1), (1, 1), False, False), S(5, _1182, _1184, _12, (2, 2), (1, 1), False, False), S(13, _1185, _1187, _12, (2, 2), (1, 1), False, False), S(14, _1185, _1187, _1188, (2, 2), (1, 1), False, False), S(19, _1190, _1192, _1188, (2, 2), (1, 1), False, False), S(21, _1193, _1195, _1188, (2, 2), (1, 1), False, False), S(23, _1196, _1198, _1188, (2, 2), (1, 1), False, False), S(24, _1199, _1201, _1188, (2, 2), (1, 1), False, False), S(25, _1202, _1204, _1188, (2, 2), (1, 1), False, False), ),
    ('', 'Resize'): (S(10, _1206, _1208, _1210, (2, 2), (1, 1), False, False), S(11, _1213, _618, _1217, (3, 4), (1, 1), False, False), S(13, _1220, _628, _1217, (1, 4), (1, 1), False, False), S(18, _1220, _628, _1222, (1, 4), (1, 1), False, False), S(19, _1220, _628, _1222, (1, 4), (1, 1), False, False), ),
    ('', 'ReverseSequence'): (S(10, _1224, _1208, _1225, (2, 2), (1, 1), False, False), S(28, _1226, _1228, _1225, (2, 2), (1, 1), False, False), ),
    ('', 'RoiAlign'): (S(10, _1231, _1233, _1235, (3, 3), (1, 1), False, False), S(16, _1231, _1233, _1236, (3, 3), (1, 1), False, False), S(22, _1238, _1239, _1236, (3, 3), (1, 1), False, False), ),
    ('', 'RotaryEmbedding'): (S(23, _1244, _1246, _1247, (3, 4), (1, 1), False, False), ),
    ('', 'Round'): (S(11, _2, _4, _12, (1, 1), (1, 1), False, False), S(22, _107, _109, _12, (1, 1), (1, 1), False, False), ),
    ('', 'STFT'): (S(17, _1252, _398, _1253, (2, 4), (1, 1), False, False), ),
    ('', 'Scale'): (S(1, _381, _21, _1254, (1, 2147483647), (1, 2147483647), False, True), S(10, _381, _21, _1254, (1, 2147483647), (1, 2147483647), True, True), ),
    ('', 'ScaledTanh'): (S(1, _381, _21, _1025, (1, 2147483647), (1, 2147483647), False, True), S(10, _381, _21, _1025, (1, 2147483647), (1, 2147483647), True, True), ),
    ('', 'Scan'): (S(8, _1257, _1259, _1260, (2, 2147483647), (1, 2147483647), False, False), S(9, _1261, _1259, _1262, (1, 2147483647), (1, 2147483647), False, False), S(11, _1261, _1259, _1262, (1, 2147483647), (1, 2147483647), False, False), S(16, _1264, _1266, _1262, (1, 2147483647), (1, 2147483647), False, False), S(19, _1268, _1270, _1262, (1, 2147483647), (1, 2147483647), False, False), S(21, _1272, _1274, _1262, (1, 2147483647), (1, 2147483647), False, False), S(23, _1276, _1278, _1262, (1, 2147483647), (1, 2147483647), False, False), S(24, _1280, _1282, _1262, (1, 2147483647), (1, 2147483647), False, False), S(25, _1284, _1286, _1262, (1, 2147483647), (1, 2147483647), False, False), ),
    ('', 'Scatter'): (S(9, _1288, _300, _582, (3, 3), (1, 1), False, False), S(11, _1288, _300, _582, (3, 3), (1, 1), True, False), ),
    ('', 'ScatterElements'): (S(11, _1288, _300, _582, (3, 3), (1, 1), False, False), S(13, _1290, _293, _582, (3, 3), (1, 1), False, False), S(16, _1290, _293, _1291, (3, 3), (1, 1), False, False), S(18, _1290, _293, _1291, (3, 3), (1, 1), False, False), S(29, _1290, _293, _1291, (3, 3), (1, 1), False, False), ),
    ('', 'ScatterND'): (S(11, _1292, _300, _12, (3, 3), (1, 1), False, False), S(13, _1293, _293, _12, (3, 3), (1, 1), False, False), S(16, _1293, _293, _1294, (3, 3), (1, 1), False, False), S(18, _1293, _293, _1294, (3, 3), (1, 1), False, False), S(29, _1290, _293, _1294, (3, 3), (1, 1), False, False), ),
    ('', 'Selu'): (S(1, _2, _4, _1297, (1, 1), (1, 1), False, False), S(6, _2, _4, _1300, (1, 1), (1, 1), False, False), S(22, _107, _109, _1300, (1, 1), (1, 1), False, False), ),
    ('', 'SequenceAt'): (S(11, _1302, _1304, _12, (2, 2), (1, 1), False, False), ),
    ('', 'SequenceConstruct'): (S(11, _308, _1306, _12, (1, 2147483647), (1, 1), False, False), ),
    ('', 'SequenceEmpty'): (S(11, _320, _1308, _1309, (0, 0), (1, 1), False, False), ),
    ('', 'SequenceErase'): (S(11, _1311, _1306, _12, (1, 2), (1, 1), False, False), ),
    ('', 'SequenceInsert'): (S(11, _1312, _1306, _12, (2, 3), (1, 1), False, False), ),
    ('', 'SequenceLength'): (S(11, _318, _1314, _12, (1, 1), (1, 1), False, False), ),
    ('', 'SequenceMap'): (S(17, _1316, _1318, _784, (1, 2147483647), (1, 2147483647), False, False), ),
    ('', 'Shape'): (S(1, _1319, _1321, _12, (1, 1), (1, 1), False, False), S(13, _1322, _1321, _12, (1, 1), (1, 1), False, False), S(15, _1322, _1321, _1323, (1, 1), (1, 1), False, False), S(19, _1324, _1321, _1323, (1, 1), (1, 1), False, False), S(21, _1325, _1321, _1323, (1, 1), (1, 1), False, False), S(23, _1326, _1321, _1323, (1, 1), (1, 1), False, False), S(24, _1327, _1321, _1323, (1, 1), (1, 1), False, False), S(25, _1328, _1321, _1323, (1, 1), (1, 1), False, False), ),
    ('', 'Shrink'): (S(9, _536, _281, _1329, (1, 1), (1, 1), False, False), ),
    ('', 'Sigmoid'): (S(1, _2, _4, _6, (1, 1), (1, 1), False, False), S(6, _2, _4, _12, (1, 1), (1, 1), False, False), S(13, _107, _109, _12, (1, 1), (1, 1), False, False), ),
    ('', 'Sign'): (S(9, _536, _281, _12, (1, 1), (1, 1), False, False), S(13, _1330, _287, _12, (1, 1), (1, 1), False, False), ),
    ('', 'SimplifiedLayerNormalization'): (S(1, _1111, _1332, _753, (2, 2), (1, 2), False, True), ),
    ('', 'Sin'): (S(7, _19, _21, _12, (1, 1), (1, 1), False, False), S(22, _24, _26, _12, (1, 1), (1, 1), False, False), ),
    ('', 'Sinh'): (S(9, _19, _21, _12, (1, 1), (1, 1), False, False), S(22, _24, _26, _12, (1, 1), (1, 1), False, False), ),
    ('', 'Size'): (S(1, _1319, _1334, _12, (1, 1), (1, 1), False, False), S(13, _1322, _1334, _12, (1, 1), (1, 1), False, False), S(19, _1324, _1334, _12, (1, 1), (1, 1), False, False), S(21, _1325, _1334, _12, (1, 1), (1, 1), False, False), S(23, _1326, _1334, _12, (1, 1), (1, 1), False, False), S(24, _1327, _1334, _12, (1, 1), (1, 1), False, False), S(25, _1328, _1334, _12, (1, 1), (1, 1), False, False), ),
    ('', 'Slice'): (S(1, _1319, _300, _1335, (1, 1), (1, 1), False, False), S(10, _1337, _300, _12, (3, 5), (1, 1), False, False), S(11, _1337, _300, _12, (3, 5), (1, 1), False, False), S(13, _1338, _293, _12, (3, 5), (1, 1), False, False), ),
    ('', 'Softmax'): (S(1, _19, _21, _422, (1, 1), (1, 1), False, False), S(11, _19, _21, _422, (1, 1), (1, 1), False, False), S(13, _24, _26, _644, (1, 1), (1, 1), False, False), ),
    ('', 'SoftmaxCrossEntropyLoss'): (S(12, _1342, _1344, _924, (2, 3), (1, 2), False, False), S(13, _1347, _1349, _924, (2, 3), (1, 2), False, False), ),
    ('', 'Softplus'): (S(1, _2, _4, _12, (1, 1), (1, 1), False, False), S(22, _107, _109, _12, (1, 1), (1, 1), False, False), ),
    ('', 'Softsign'): (S(1, _19, _21, _12, (1, 1), (1, 1), False, False), S(22, _24, _26, _12, (1, 1), (1, 1), False, False), ),
    ('', 'SpaceToDepth'): (S(1, _410, _300, _411, (1, 1), (1, 1), False, False), S(13, _414, _293, _411, (1, 1), (1, 1), False, False), S(28, _414, _293, _413, (1, 1), (1, 1), False, False), ),
    ('', 'Split'): (S(1, _1351, _1353, _1354, (1, 2), (1, 2147483647), False, False), S(2, _410, _1356, _1357, (1, 1), (1, 2147483647), False, False), S(11, _410, _1356, _1357, (1, 1), (1, 2147483647), False, False), S(13, _1359, _1361, _582, (1, 2), (1, 2147483647), False, False), S(18, _1359, _1361, _1362, (1, 2), (1, 2147483647), False, False), ),
    ('', 'SplitToSequence'): (S(11, _1364, _1306, _77, (1, 2), (1, 1), False, False), S(24, _1365, _1368, _77, (1, 2), (1, 1), False, False), ),
    ('', 'Sqrt'): (S(1, _2, _4, _6, (1, 1), (1, 1), False, False), S(6, _2, _4, _12, (1, 1), (1, 1), False, False), S(13, _107, _109, _12, (1, 1), (1, 1), False, False), ),
    ('', 'Squeeze'): (S(1, _1319, _1370, _268, (1, 1), (1, 1), False, False), S(11, _1319, _1370, _268, (1, 1), (1, 1), False, False), S(13, _1371, _1373, _12, (1, 2), (1, 1), False, False), S(21, _1374, _1376, _12, (1, 2), (1, 1), False, False), S(23, _1377, _1379, _12, (1, 2), (1, 1), False, False), S(24, _1380, _1382, _12, (1, 2), (1, 1), False, False), S(25, _1383, _1385, _12, (1, 2), (1, 1), False, False), ),
    ('', 'StringConcat'): (S(20, _1388, _1390, _12, (2, 2), (1, 1), False, False), ),
    ('', 'StringNormalizer'): (S(10, _1392, _1394, _1396, (1, 1), (1, 1), False, False), ),
    ('', 'StringSplit'): (S(20, _1177, _1399, _1400, (1, 1), (2, 2), False, False), ),
    ('', 'Sub'): (S(1, _29, _31, _34, (2, 2), (1, 1), False, False), S(6, _38, _40, _41, (2, 2), (1, 1), False, False), S(7, _38, _40, _12, (2, 2), (1, 1), False, False), S(13, _45, _47, _12, (2, 2), (1, 1), False, False), S(14, _50, _52, _12, (2, 2), (1, 1), False, False), ),
    ('', 'Sum'): (S(1, _825, _1402, _6, (1, 2147483647), (1, 1), False, False), S(6, _825, _1402, _12, (1, 2147483647), (1, 1), False, False), S(8, _825, _1402, _12, (1, 2147483647), (1, 1), False, False), S(13, _864, _1404, _12, (1, 2147483647), (1, 1), False, False), ),
    ('', 'SwiGLU'): (S(28, _590, _109, _261, (2, 2), (1, 1), False, False), ),
    ('', 'Swish'): (S(24, _107, _109, _261, (1, 1), (1, 1), False, False), ),
    ('', 'Tan'): (S(7, _19, _21, _12, (1, 1), (1, 1), False, False), S(22, _24, _26, _12, (1, 1), (1, 1), False, False), ),
    ('', 'Tanh'): (S(1, _19, _21, _6, (1, 1), (1, 1), False, False), S(6, _19, _21, _12, (1, 1), (1, 1), False, False), S(13, _24, _26, _12, (1, 1), (1, 1), False, False), ),
    ('', 'TensorScatter'): (S(24, _1408, _1410, _1412, (2, 3), (1, 1), False, False), ),
    ('', 'TfIdfVectorizer'): (S(9, _1415, _1417, _1418, (1, 1), (1, 1), False, False), ),
    ('', 'ThresholdedRelu'): (S(1, _2, _4, _261, (1, 1), (1, 1), False, True), S(10, _2, _4, _261, (1, 1), (1, 1), False, False), S(22, _107, _109, _261, (1, 1), (1, 1), False, False), ),
    ('', 'Tile'): (S(1, _1421, _21, _12, (3, 3), (1, 1), False, False), S(6, _1423, _300, _12, (2, 2), (1, 1), False, False), S(13, _1424, _293, _12, (2, 2), (1, 1), False, False), ),
    ('', 'TopK'): (S(1, _2, _1427, _1428, (1, 1), (2, 2), False, False), S(10, _1430, _1427, _644, (2, 2), (2, 2), False, False), S(11, _1431, _1433, _1434, (2, 2), (2, 2), False, False), S(24, _1435, _1437, _1434, (2, 2), (2, 2), False, False), ),
    ('', 'Transpose'): (S(1, _1319, _1439, _1440, (1, 1), (1, 1), False, False), S(13, _1322, _1442, _1440, (1, 1), (1, 1), False, False), S(21, _1325, _1444, _1440, (1, 1), (1, 1), False, False), S(23, _1326, _1446, _1440, (1, 1), (1, 1), False, False), S(24, _1327, _1448, _1440, (1, 1), (1, 1), False, False), S(25, _1328, _1450, _1440, (1, 1), (1, 1), False, False), ),
    ('', 'Trilu'): (S(14, _1452, _293, _1453, (1, 2), (1, 1), False, False), ),
    ('', 'Unique'): (S(11, _939, _1457, _1458, (1, 1), (1, 4), False, False), S(28, _943, _1459, _1458, (1, 1), (1, 4), False, False), ),
    ('', 'Unpack'): (S(29, _1462, _1464, _1465, (2, 2), (1, 1), False, False), ),
    ('', 'Unsqueeze'): (S(1, _1319, _1467, _1468, (1, 1), (1, 1), False, False), S(11, _1319, _1467, _1468, (1, 1), (1, 1), False, False), S(13, _1470, _1472, _12, (2, 2), (1, 1), False, False), S(21, _1473, _1475, _12, (2, 2), (1, 1), False, False), S(23, _1476, _1478, _12, (2, 2), (1, 1), False, False), S(24, _1479, _1481, _12, (2, 2), (1, 1), False, False), S(25, _1482, _1484, _12, (2, 2), (1, 1), False, False), ),
    ('', 'Upsample'): (S(1, _1487, _1489, _1490, (1, 1), (1, 1), False, False), S(7, _939, _1208, _1492, (1, 1), (1, 1), False, False), S(9, _1206, _1208, _1210, (2, 2), (1, 1), False, False), S(10, _1206, _1208, _1210, (2, 2), (1, 1), True, False), ),
    ('', 'Where'): (S(9, _1494, _300, _12, (3, 3), (1, 1), False, False), S(16, _1495, _293, _12, (3, 3), (1, 1), False, False), ),
    ('', 'Xor'): (S(1, _69, _71, _41, (2, 2), (1, 1), False, False), S(7, _69, _71, _12, (2, 2), (1, 1), False, False), ),
    ('ai.onnx.ml', 'ArrayFeatureExtractor'): (S(1, _1498, _1500, _12, (2, 2), (1, 1), False, False), ),
    ('ai.onnx.ml', 'Binarizer'): (S(1, _1503, _1505, _1506, (1, 1), (1, 1), False, False), ),
    ('ai.onnx.ml', 'CastMap'): (S(1, _1509, _1512, _1515, (1, 1), (1, 1), False, False), ),
    ('ai.onnx.ml', 'CategoryMapper'): (S(1, _1518, _1520, _1522, (1, 1), (1, 1), False, False), ),
    ('ai.onnx.ml', 'DictVectorizer'): (S(1, _1525, _1528, _1529, (1, 1), (1, 1), False, False), ),
    ('ai.onnx.ml', 'FeatureVectorizer'): (S(1, _1531, _1533, _1534, (1, 2147483647), (1, 1), False, False), ),
    ('ai.onnx.ml', 'Imputer'): (S(1, _1503, _1505, _1535, (1, 1), (1, 1), False, False), ),
    ('ai.onnx.ml', 'LabelEncoder'): (S(1, _1518, _1520, _1536, (1, 1), (1, 1), False, False), S(2, _1538, _1512, _1540, (1, 1), (1, 1), False, False), S(4, _1543, _1545, _1546, (1, 1), (1, 1), False, False), ),
    ('ai.onnx.ml', 'LinearClassifier'): (S(1, _1548, _1550, _1551, (1, 1), (2, 2), False, False), ),
    ('ai.onnx.ml', 'LinearRegressor'): (S(1, _1503, _1533, _1552, (1, 1), (1, 1), False, False), ),
    ('ai.onnx.ml', 'Normalizer'): (S(1, _1503, _1533, _1554, (1, 1), (1, 1), False, False), ),
    ('ai.onnx.ml', 'OneHotEncoder'): (S(1, _1555, _1533, _1556, (1, 1), (1, 1), False, False), ),
    ('ai.onnx.ml', 'SVMClassifier'): (S(1, _1548, _1550, _1558, (1, 1), (2, 2), False, False), ),
    ('ai.onnx.ml', 'SVMRegressor'): (S(1, _1503, _1533, _1559, (1, 1), (1, 1), False, False), ),
    ('ai.onnx.ml', 'Scaler'): (S(1, _1503, _1533, _1560, (1, 1), (1, 1), False, False), ),
    ('ai.onnx.ml', 'TreeEnsemble'): (S(5, _2, _4, _1561, (1, 1), (1, 1), False, False), ),
    ('ai.onnx.ml', 'TreeEnsembleClassifier'): (S(1, _1548, _1550, _1562, (1, 1), (2, 2), False, False), S(3, _1548, _1550, _1563, (1, 1), (2, 2), False, False), S(5, _1548, _1550, _1563, (1, 1), (2, 2), True, False), ),
    ('ai.onnx.ml', 'TreeEnsembleRegressor'): (S(1, _1503, _1533, _1565, (1, 1), (1, 1), False, False), S(3, _1503, _1533, _1566, (1, 1), (1, 1), False, False), S(5, _1503, _1533, _1566, (1, 1), (1, 1), True, False), ),
    ('ai.onnx.ml', 'ZipMap'): (S(1, _1568, _1571, _1572, (1, 1), (1, 1), False, False), ),
    ('ai.onnx.preview', 'FlexAttention'): (S(1, _1574, _1239, _1576, (3, 3), (1, 1), False, False), ),
    ('ai.onnx.preview.training', 'Adagrad'): (S(1, _1580, _1582, _1584, (3, 2147483647), (1, 2147483647), False, False), ),
    ('ai.onnx.preview.training', 'Adam'): (S(1, _1580, _1582, _1586, (3, 2147483647), (1, 2147483647), False, False), ),
    ('ai.onnx.preview.training', 'Gradient'): (S(1, _1588, _1590, _1592, (1, 2147483647), (1, 2147483647), False, False), ),
    ('ai.onnx.preview.training', 'Momentum'): (S(1, _1580, _1582, _1593, (3, 2147483647), (1, 2147483647), False, False), ),
}
