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
_53 = A('float', False, False, 1.0)
_54 = A('float', False, False, 0.0)
_55 = {'alpha': _53, 'beta': _54}
_56 = frozenset(['int64'])
_57 = P('theta', _22, 'T1', 'single')
_58 = P('size', _56, 'T2', 'single')
_59 = (_57, _58, )
_60 = P('grid', _22, 'T1', 'single')
_61 = (_60, )
_62 = {'align_corners': _33}
_63 = frozenset(['bool'])
_64 = P('A', _63, 'T', 'single')
_65 = P('B', _63, 'T', 'single')
_66 = (_64, _65, )
_67 = P('C', _63, 'T1', 'single')
_68 = (_67, )
_69 = P('data', _7, 'T', 'single')
_70 = (_69, )
_71 = P('reduced', _56, '', 'single')
_72 = (_71, )
_73 = A('int', False, False, 1)
_74 = {'axis': _33, 'keepdims': _73}
_75 = {'axis': _33, 'keepdims': _73, 'select_last_index': _33}
_76 = P('data', _13, 'T', 'single')
_77 = (_76, )
_78 = frozenset(['bfloat16', 'bool', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'])
_79 = P('Q', _22, 'T1', 'single')
_80 = P('K', _22, 'T1', 'single')
_81 = P('V', _22, 'T2', 'single')
_82 = P('attn_mask', _78, 'U', 'optional')
_83 = P('past_key', _22, 'T1', 'optional')
_84 = P('past_value', _22, 'T2', 'optional')
_85 = (_79, _80, _81, _82, _83, _84, )
_86 = P('Y', _22, 'T1', 'single')
_87 = P('present_key', _22, 'T1', 'optional')
_88 = P('present_value', _22, 'T2', 'optional')
_89 = P('qk_matmul_output', _22, 'T1', 'optional')
_90 = (_86, _87, _88, _89, )
_91 = A('float', False, False, None)
_92 = {'is_causal': _33, 'kv_num_heads': _32, 'q_num_heads': _32, 'qk_matmul_output_mode': _33, 'scale': _91, 'softcap': _54, 'softmax_precision': _32}
_93 = P('nonpad_kv_seqlen', _56, '', 'optional')
_94 = (_79, _80, _81, _82, _83, _84, _93, )
_95 = A('int', False, False, -1)
_96 = {'is_causal': _33, 'kv_num_heads': _32, 'left_window_size': _95, 'q_num_heads': _32, 'qk_matmul_output_mode': _33, 'right_window_size': _95, 'scale': _91, 'softcap': _54, 'softmax_precision': _32}
_97 = A('string', False, False, 'NOTSET')
_98 = A('int', True, True, None)
_99 = {'auto_pad': _97, 'kernel_shape': _98, 'pads': _5, 'strides': _5}
_100 = {'auto_pad': _97, 'count_include_pad': _33, 'kernel_shape': _98, 'pads': _5, 'strides': _5}
_101 = {'auto_pad': _97, 'ceil_mode': _33, 'count_include_pad': _33, 'kernel_shape': _98, 'pads': _5, 'strides': _5}
_102 = {'auto_pad': _97, 'ceil_mode': _33, 'count_include_pad': _33, 'dilations': _5, 'kernel_shape': _98, 'pads': _5, 'strides': _5}
_103 = P('X', _22, 'T', 'single')
_104 = (_103, )
_105 = P('Y', _22, 'T', 'single')
_106 = (_105, )
_107 = P('scale', _0, 'T', 'single')
_108 = P('mean', _0, 'T', 'single')
_109 = P('var', _0, 'T', 'single')
_110 = (_1, _107, _28, _108, _109, )
_111 = P('mean', _0, 'T', 'optional')
_112 = P('var', _0, 'T', 'optional')
_113 = P('saved_mean', _0, 'T', 'optional')
_114 = P('saved_var', _0, 'T', 'optional')
_115 = (_3, _111, _112, _113, _114, )
_116 = A('float', False, False, 9.999999747378752e-06)
_117 = A('float', False, False, 0.8999999761581421)
_118 = {'consumed_inputs': _98, 'epsilon': _116, 'is_test': _33, 'momentum': _117, 'spatial': _73}
_119 = {'epsilon': _116, 'is_test': _33, 'momentum': _117, 'spatial': _73}
_120 = {'epsilon': _116, 'momentum': _117, 'spatial': _73}
_121 = {'epsilon': _116, 'momentum': _117}
_122 = P('scale', _22, 'T', 'single')
_123 = P('B', _22, 'T', 'single')
_124 = P('input_mean', _22, 'U', 'single')
_125 = P('input_var', _22, 'U', 'single')
_126 = (_103, _122, _123, _124, _125, )
_127 = P('running_mean', _22, 'U', 'optional')
_128 = P('running_var', _22, 'U', 'optional')
_129 = (_105, _127, _128, )
_130 = {'epsilon': _116, 'momentum': _117, 'training_mode': _33}
_131 = P('scale', _22, 'T1', 'single')
_132 = P('B', _22, 'T1', 'single')
_133 = P('input_mean', _22, 'T2', 'single')
_134 = P('input_var', _22, 'T2', 'single')
_135 = (_103, _131, _132, _133, _134, )
_136 = P('running_mean', _22, 'T2', 'optional')
_137 = P('running_var', _22, 'T2', 'optional')
_138 = (_105, _136, _137, )
_139 = P('input', _0, 'T1', 'single')
_140 = (_139, )
_141 = P('output', _78, 'T2', 'single')
_142 = (_141, )
_143 = {'dtype': _32, 'seed': _91}
_144 = P('input', _22, 'T1', 'single')
_145 = (_144, )
_146 = frozenset(['bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'])
_147 = P('input', _146, 'T1', 'single')
_148 = (_147, )
_149 = P('output', _146, 'T2', 'single')
_150 = (_149, )
_151 = A('int', False, True, None)
_152 = {'to': _151}
_153 = frozenset(['uint16', 'uint32', 'uint64', 'uint8'])
_154 = P('X', _153, 'T', 'single')
_155 = P('Y', _153, 'T', 'single')
_156 = (_154, _155, )
_157 = P('Z', _153, 'T', 'single')
_158 = (_157, )
_159 = A('string', False, True, None)
_160 = {'direction': _159}
_161 = frozenset(['int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'])
_162 = P('X', _161, 'T', 'single')
_163 = P('Y', _161, 'T', 'single')
_164 = (_162, _163, )
_165 = P('Z', _161, 'T', 'single')
_166 = (_165, )
_167 = P('A', _161, 'T', 'single')
_168 = P('B', _161, 'T', 'single')
_169 = (_167, _168, )
_170 = P('C', _161, 'T', 'single')
_171 = (_170, )
_172 = (_162, )
_173 = (_163, )
_174 = frozenset(['int32', 'int64'])
_175 = P('size', _174, 'T1', 'single')
_176 = (_175, )
_177 = P('output', _13, 'T2', 'single')
_178 = (_177, )
_179 = {'output_datatype': _73, 'periodic': _73}
_180 = frozenset(['bool', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'])
_181 = P('input', _180, 'T1', 'single')
_182 = (_181, )
_183 = P('output', _180, 'T2', 'single')
_184 = (_183, )
_185 = {'to': _159}
_186 = frozenset(['bool', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'string', 'uint16', 'uint32', 'uint64', 'uint8'])
_187 = P('input', _186, 'T1', 'single')
_188 = (_187, )
_189 = P('output', _186, 'T2', 'single')
_190 = (_189, )
_191 = frozenset(['bfloat16', 'bool', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'string', 'uint16', 'uint32', 'uint64', 'uint8'])
_192 = P('input', _191, 'T1', 'single')
_193 = (_192, )
_194 = P('output', _191, 'T2', 'single')
_195 = (_194, )
_196 = frozenset(['bfloat16', 'bool', 'float16', 'float32', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'int16', 'int32', 'int64', 'int8', 'string', 'uint16', 'uint32', 'uint64', 'uint8'])
_197 = P('input', _196, 'T1', 'single')
_198 = (_197, )
_199 = P('output', _196, 'T2', 'single')
_200 = (_199, )
_201 = {'saturate': _73, 'to': _151}
_202 = frozenset(['bfloat16', 'bool', 'float16', 'float32', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'int16', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint32', 'uint4', 'uint64', 'uint8'])
_203 = P('input', _202, 'T1', 'single')
_204 = (_203, )
_205 = P('output', _202, 'T2', 'single')
_206 = (_205, )
_207 = frozenset(['bfloat16', 'bool', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'int16', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint32', 'uint4', 'uint64', 'uint8'])
_208 = P('input', _207, 'T1', 'single')
_209 = (_208, )
_210 = P('output', _207, 'T2', 'single')
_211 = (_210, )
_212 = frozenset(['bfloat16', 'bool', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint32', 'uint4', 'uint64', 'uint8'])
_213 = P('input', _212, 'T1', 'single')
_214 = (_213, )
_215 = P('output', _212, 'T2', 'single')
_216 = (_215, )
_217 = A('string', False, False, 'up')
_218 = {'round_mode': _217, 'saturate': _73, 'to': _151}
_219 = frozenset(['bfloat16', 'bool', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'])
_220 = P('input', _219, 'T1', 'single')
_221 = (_220, )
_222 = P('output', _219, 'T2', 'single')
_223 = (_222, )
_224 = frozenset(['bfloat16', 'bool', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'])
_225 = P('input', _224, 'T1', 'single')
_226 = (_225, )
_227 = P('output', _224, 'T2', 'single')
_228 = (_227, )
_229 = P('target_type', _191, 'T2', 'single')
_230 = (_192, _229, )
_231 = P('target_type', _196, 'T2', 'single')
_232 = (_197, _231, )
_233 = {'saturate': _73}
_234 = P('target_type', _202, 'T2', 'single')
_235 = (_203, _234, )
_236 = P('target_type', _207, 'T2', 'single')
_237 = (_208, _236, )
_238 = P('target_type', _212, 'T2', 'single')
_239 = (_213, _238, )
_240 = {'round_mode': _217, 'saturate': _73}
_241 = P('target_type', _219, 'T2', 'single')
_242 = (_220, _241, )
_243 = frozenset(['bfloat16', 'float16', 'float32'])
_244 = P('input', _243, 'T', 'single')
_245 = P('weight', _243, 'T', 'single')
_246 = P('bias', _243, 'T', 'optional')
_247 = P('past_state', _243, 'T', 'optional')
_248 = (_244, _245, _246, _247, )
_249 = P('output', _243, 'T', 'single')
_250 = P('present_state', _243, 'T', 'single')
_251 = (_249, _250, )
_252 = A('string', False, False, 'none')
_253 = {'activation': _252}
_254 = {'activation': _252, 'dilation': _73}
_255 = frozenset(['float32'])
_256 = P('X', _255, 'T', 'single')
_257 = (_256, )
_258 = P('Y', _255, 'T', 'single')
_259 = (_258, )
_260 = {'alpha': _53}
_261 = frozenset(['bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'string', 'uint16', 'uint32', 'uint64', 'uint8'])
_262 = P('input_data', _261, 'T', 'single')
_263 = P('shape', _174, 'Tind', 'single')
_264 = (_262, _263, )
_265 = P('output_data', _261, 'T', 'single')
_266 = (_265, )
_267 = {'axes': _5}
_268 = {'consumed_inputs': _5, 'max': _91, 'min': _91}
_269 = A('float', False, False, 3.4028234663852886e+38)
_270 = A('float', False, False, -3.4028234663852886e+38)
_271 = {'max': _269, 'min': _270}
_272 = P('min', _0, 'T', 'optional')
_273 = P('max', _0, 'T', 'optional')
_274 = (_18, _272, _273, )
_275 = P('input', _7, 'T', 'single')
_276 = P('min', _7, 'T', 'optional')
_277 = P('max', _7, 'T', 'optional')
_278 = (_275, _276, _277, )
_279 = P('output', _7, 'T', 'single')
_280 = (_279, )
_281 = P('input', _13, 'T', 'single')
_282 = P('min', _13, 'T', 'optional')
_283 = P('max', _13, 'T', 'optional')
_284 = (_281, _282, _283, )
_285 = P('output', _13, 'T', 'single')
_286 = (_285, )
_287 = P('input', _261, 'T', 'single')
_288 = P('image_shape', _56, '', 'single')
_289 = P('block_shape', _56, '', 'single')
_290 = (_287, _288, _289, )
_291 = P('output', _261, 'T', 'single')
_292 = (_291, )
_293 = {'dilations': _5, 'pads': _5, 'strides': _5}
_294 = frozenset(['bool', 'complex128', 'complex64', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'string', 'uint16', 'uint32', 'uint64', 'uint8'])
_295 = P('input', _294, 'T', 'single')
_296 = P('condition', _63, 'T1', 'single')
_297 = (_295, _296, )
_298 = P('output', _294, 'T', 'single')
_299 = (_298, )
_300 = {'axis': _32}
_301 = (_287, _296, )
_302 = P('inputs', _0, 'T', 'variadic')
_303 = (_302, )
_304 = P('concat_result', _0, 'T', 'single')
_305 = (_304, )
_306 = P('inputs', _294, 'T', 'variadic')
_307 = (_306, )
_308 = P('concat_result', _294, 'T', 'single')
_309 = (_308, )
_310 = {'axis': _151}
_311 = P('inputs', _261, 'T', 'variadic')
_312 = (_311, )
_313 = P('concat_result', _261, 'T', 'single')
_314 = (_313, )
_315 = frozenset(['sequence(bool)', 'sequence(complex128)', 'sequence(complex64)', 'sequence(float16)', 'sequence(float32)', 'sequence(float64)', 'sequence(int16)', 'sequence(int32)', 'sequence(int64)', 'sequence(int8)', 'sequence(string)', 'sequence(uint16)', 'sequence(uint32)', 'sequence(uint64)', 'sequence(uint8)'])
_316 = P('input_sequence', _315, 'S', 'single')
_317 = (_316, )
_318 = {'axis': _151, 'new_axis': _33}
_319 = ()
_320 = A('tensor', False, True, None)
_321 = {'value': _320}
_322 = A('tensor', False, False, None)
_323 = {'sparse_value': _322, 'value': _322}
_324 = A('float', True, False, None)
_325 = A('string', False, False, None)
_326 = A('string', True, False, None)
_327 = {'sparse_value': _322, 'value': _322, 'value_float': _91, 'value_floats': _324, 'value_int': _32, 'value_ints': _5, 'value_string': _325, 'value_strings': _326}
_328 = frozenset(['bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'int16', 'int32', 'int64', 'int8', 'string', 'uint16', 'uint32', 'uint64', 'uint8'])
_329 = P('output', _328, 'T', 'single')
_330 = (_329, )
_331 = frozenset(['bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'int16', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint32', 'uint4', 'uint64', 'uint8'])
_332 = P('output', _331, 'T', 'single')
_333 = (_332, )
_334 = frozenset(['bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'int16', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint32', 'uint4', 'uint64', 'uint8'])
_335 = P('output', _334, 'T', 'single')
_336 = (_335, )
_337 = frozenset(['bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint32', 'uint4', 'uint64', 'uint8'])
_338 = P('output', _337, 'T', 'single')
_339 = (_338, )
_340 = frozenset(['bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'])
_341 = P('output', _340, 'T', 'single')
_342 = (_341, )
_343 = P('input', _56, 'T1', 'single')
_344 = (_343, )
_345 = {'value': _322}
_346 = frozenset(['bfloat16', 'bool', 'float16', 'float32', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'])
_347 = P('output', _346, 'T2', 'single')
_348 = (_347, )
_349 = frozenset(['bfloat16', 'bool', 'float16', 'float32', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'int16', 'int32', 'int4', 'int64', 'int8', 'uint16', 'uint32', 'uint4', 'uint64', 'uint8'])
_350 = P('output', _349, 'T2', 'single')
_351 = (_350, )
_352 = frozenset(['bfloat16', 'bool', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'int16', 'int32', 'int4', 'int64', 'int8', 'uint16', 'uint32', 'uint4', 'uint64', 'uint8'])
_353 = P('output', _352, 'T2', 'single')
_354 = (_353, )
_355 = frozenset(['bfloat16', 'bool', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int32', 'int4', 'int64', 'int8', 'uint16', 'uint32', 'uint4', 'uint64', 'uint8'])
_356 = P('output', _355, 'T2', 'single')
_357 = (_356, )
_358 = frozenset(['bfloat16', 'bool', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'])
_359 = P('output', _358, 'T2', 'single')
_360 = (_359, )
_361 = P('W', _0, 'T', 'single')
_362 = P('B', _0, 'T', 'optional')
_363 = (_1, _361, _362, )
_364 = {'auto_pad': _97, 'dilations': _5, 'group': _73, 'kernel_shape': _5, 'pads': _5, 'strides': _5}
_365 = P('W', _22, 'T', 'single')
_366 = P('B', _22, 'T', 'optional')
_367 = (_103, _365, _366, )
_368 = frozenset(['int8', 'uint8'])
_369 = P('x', _368, 'T1', 'single')
_370 = P('w', _368, 'T2', 'single')
_371 = P('x_zero_point', _368, 'T1', 'optional')
_372 = P('w_zero_point', _368, 'T2', 'optional')
_373 = (_369, _370, _371, _372, )
_374 = frozenset(['int32'])
_375 = P('y', _374, 'T3', 'single')
_376 = (_375, )
_377 = {'auto_pad': _97, 'dilations': _5, 'group': _73, 'kernel_shape': _5, 'output_padding': _5, 'output_shape': _5, 'pads': _5, 'strides': _5}
_378 = P('x', _42, 'T', 'single')
_379 = P('axis', _174, 'T2', 'single')
_380 = (_378, _379, )
_381 = P('y', _42, 'T', 'single')
_382 = (_381, )
_383 = {'exclusive': _33, 'reverse': _33}
_384 = frozenset(['float32', 'float64', 'int32', 'int64', 'uint32', 'uint64'])
_385 = P('x', _384, 'T', 'single')
_386 = (_385, _379, )
_387 = P('y', _384, 'T', 'single')
_388 = (_387, )
_389 = P('dft_length', _174, 'T2', 'optional')
_390 = (_144, _389, )
_391 = P('output', _22, 'T1', 'single')
_392 = (_391, )
_393 = {'axis': _73, 'inverse': _33, 'onesided': _33}
_394 = P('axis', _56, '', 'optional')
_395 = (_144, _389, _394, )
_396 = {'inverse': _33, 'onesided': _33}
_397 = P('offset', _0, 'T', 'single')
_398 = P('mask', _0, 'T', 'optional')
_399 = (_1, _361, _397, _362, _398, )
_400 = {'dilations': _5, 'group': _73, 'kernel_shape': _5, 'offset_group': _73, 'pads': _5, 'strides': _5}
_401 = P('offset', _22, 'T', 'single')
_402 = P('mask', _22, 'T', 'optional')
_403 = (_103, _365, _401, _366, _402, )
_404 = (_295, )
_405 = {'blocksize': _151}
_406 = A('string', False, False, 'DCR')
_407 = {'blocksize': _151, 'mode': _406}
_408 = (_287, )
_409 = frozenset(['int32', 'int8', 'uint8'])
_410 = P('x', _409, 'T', 'single')
_411 = P('x_scale', _255, '', 'single')
_412 = P('x_zero_point', _409, 'T', 'optional')
_413 = (_410, _411, _412, )
_414 = P('y', _255, '', 'single')
_415 = (_414, )
_416 = {'axis': _73}
_417 = frozenset(['float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'int32', 'int8', 'uint8'])
_418 = P('x', _417, 'T1', 'single')
_419 = P('x_scale', _243, 'T2', 'single')
_420 = P('x_zero_point', _417, 'T1', 'optional')
_421 = (_418, _419, _420, )
_422 = P('y', _243, 'T2', 'single')
_423 = (_422, )
_424 = frozenset(['float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'int16', 'int32', 'int4', 'int8', 'uint16', 'uint4', 'uint8'])
_425 = P('x', _424, 'T1', 'single')
_426 = P('x_zero_point', _424, 'T1', 'optional')
_427 = (_425, _419, _426, )
_428 = {'axis': _73, 'block_size': _33}
_429 = frozenset(['float4_e2m1fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'int16', 'int32', 'int4', 'int8', 'uint16', 'uint4', 'uint8'])
_430 = P('x', _429, 'T1', 'single')
_431 = P('x_zero_point', _429, 'T1', 'optional')
_432 = (_430, _419, _431, )
_433 = P('y', _243, 'T3', 'single')
_434 = (_433, )
_435 = {'axis': _73, 'block_size': _33, 'output_dtype': _33}
_436 = frozenset(['bfloat16', 'float16', 'float32', 'float8_e8m0fnu'])
_437 = P('x_scale', _436, 'T2', 'single')
_438 = (_430, _437, _431, )
_439 = frozenset(['float4_e2m1fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'int16', 'int2', 'int32', 'int4', 'int8', 'uint16', 'uint2', 'uint4', 'uint8'])
_440 = P('x', _439, 'T1', 'single')
_441 = P('x_zero_point', _439, 'T1', 'optional')
_442 = (_440, _437, _441, )
_443 = frozenset(['float4_e2m1fn', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'int16', 'int2', 'int32', 'int4', 'int8', 'uint16', 'uint2', 'uint4', 'uint8'])
_444 = P('x', _443, 'T1', 'single')
_445 = P('x_zero_point', _443, 'T1', 'optional')
_446 = (_444, _437, _445, )
_447 = frozenset(['uint8'])
_448 = P('x', _447, '', 'single')
_449 = (_448, )
_450 = P('y', _22, 'T', 'single')
_451 = (_450, )
_452 = {'format': _159, 'output_dtype': _73, 'shape': _98}
_453 = P('data', _0, 'T', 'single')
_454 = (_453, )
_455 = (_20, _398, )
_456 = A('float', False, False, 0.5)
_457 = {'consumed_inputs': _5, 'is_test': _33, 'ratio': _456}
_458 = {'is_test': _33, 'ratio': _456}
_459 = {'ratio': _456}
_460 = P('mask', _63, 'T1', 'optional')
_461 = (_20, _460, )
_462 = P('ratio', _0, 'T1', 'optional')
_463 = P('training_mode', _63, 'T2', 'optional')
_464 = (_453, _462, _463, )
_465 = P('mask', _63, 'T2', 'optional')
_466 = (_20, _465, )
_467 = {'seed': _32}
_468 = P('data', _22, 'T', 'single')
_469 = (_468, _462, _463, )
_470 = (_25, _465, )
_471 = frozenset(['bfloat16', 'float16', 'float32', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz'])
_472 = P('data', _471, 'T', 'single')
_473 = P('ratio', _471, 'T1', 'optional')
_474 = (_472, _473, _463, )
_475 = P('output', _471, 'T', 'single')
_476 = (_475, _465, )
_477 = P('x', _255, 'T1', 'single')
_478 = (_477, )
_479 = P('y', _447, 'T2', 'single')
_480 = P('y_scale', _255, '', 'single')
_481 = P('y_zero_point', _447, 'T2', 'single')
_482 = (_479, _480, _481, )
_483 = P('data', _294, 'T', 'single')
_484 = P('starts', _174, 'Tind', 'single')
_485 = P('ends', _174, 'Tind', 'single')
_486 = P('axes', _174, 'Tind', 'optional')
_487 = (_483, _484, _485, _486, )
_488 = P('Inputs', _7, 'T', 'variadic')
_489 = (_488, )
_490 = P('Output', _7, 'T', 'single')
_491 = (_490, )
_492 = {'equation': _159}
_493 = P('Inputs', _13, 'T', 'variadic')
_494 = (_493, )
_495 = P('Output', _13, 'T', 'single')
_496 = (_495, )
_497 = {'alpha': _53, 'consumed_inputs': _5}
_498 = frozenset(['bool', 'int32', 'int64'])
_499 = P('A', _498, 'T', 'single')
_500 = P('B', _498, 'T', 'single')
_501 = (_499, _500, )
_502 = P('A', _180, 'T', 'single')
_503 = P('B', _180, 'T', 'single')
_504 = (_502, _503, )
_505 = P('A', _78, 'T', 'single')
_506 = P('B', _78, 'T', 'single')
_507 = (_505, _506, )
_508 = P('A', _191, 'T', 'single')
_509 = P('B', _191, 'T', 'single')
_510 = (_508, _509, )
_511 = (_275, )
_512 = P('shape', _56, '', 'single')
_513 = (_295, _512, )
_514 = (_287, _512, )
_515 = {'dtype': _32, 'k': _33}
_516 = P('input', _78, 'T1', 'single')
_517 = (_516, )
_518 = P('input', _331, 'T', 'single')
_519 = (_518, )
_520 = P('input', _334, 'T', 'single')
_521 = (_520, )
_522 = P('input', _337, 'T', 'single')
_523 = (_522, )
_524 = P('input', _340, 'T', 'single')
_525 = (_524, )
_526 = P('R', _0, 'T', 'single')
_527 = P('sequence_lens', _374, 'T1', 'optional')
_528 = P('initial_h', _0, 'T', 'optional')
_529 = (_1, _361, _526, _362, _527, _528, )
_530 = P('Y', _0, 'T', 'optional')
_531 = P('Y_h', _0, 'T', 'single')
_532 = (_530, _531, )
_533 = A('string', False, False, 'foward')
_534 = {'activation_alpha': _324, 'activation_beta': _324, 'activations': _326, 'clip': _91, 'direction': _533, 'hidden_size': _32, 'output_sequence': _33}
_535 = P('Y_h', _0, 'T', 'optional')
_536 = (_530, _535, )
_537 = A('string', False, False, 'forward')
_538 = {'activation_alpha': _324, 'activation_beta': _324, 'activations': _326, 'clip': _91, 'direction': _537, 'hidden_size': _32, 'linear_before_reset': _33, 'output_sequence': _33}
_539 = {'activation_alpha': _324, 'activation_beta': _324, 'activations': _326, 'clip': _91, 'direction': _537, 'hidden_size': _32, 'linear_before_reset': _33}
_540 = {'activation_alpha': _324, 'activation_beta': _324, 'activations': _326, 'clip': _91, 'direction': _537, 'hidden_size': _32, 'layout': _33, 'linear_before_reset': _33}
_541 = P('R', _22, 'T', 'single')
_542 = P('initial_h', _22, 'T', 'optional')
_543 = (_103, _365, _541, _366, _527, _542, )
_544 = P('Y', _22, 'T', 'optional')
_545 = P('Y_h', _22, 'T', 'optional')
_546 = (_544, _545, )
_547 = P('indices', _174, 'Tind', 'single')
_548 = (_483, _547, )
_549 = {'axis': _33}
_550 = P('data', _261, 'T', 'single')
_551 = (_550, _547, )
_552 = P('indices', _56, '', 'single')
_553 = (_483, _552, )
_554 = {'batch_dims': _33}
_555 = (_550, _552, )
_556 = P('A', _22, 'T', 'single')
_557 = (_556, _123, )
_558 = {'approximate': _252}
_559 = (_27, _28, _30, )
_560 = {'alpha': _53, 'beta': _53, 'broadcast': _33, 'transA': _33, 'transB': _33}
_561 = {'alpha': _53, 'beta': _53, 'transA': _33, 'transB': _33}
_562 = (_36, _37, _39, )
_563 = P('Y', _35, 'T', 'single')
_564 = (_563, )
_565 = P('C', _35, 'T', 'optional')
_566 = (_36, _37, _565, )
_567 = P('C', _42, 'T', 'optional')
_568 = (_43, _44, _567, )
_569 = P('Y', _42, 'T', 'single')
_570 = (_569, )
_571 = A('float', False, False, 2.0)
_572 = {'p': _571}
_573 = A('int', False, False, 2)
_574 = {'p': _573}
_575 = P('A', _7, 'T', 'single')
_576 = P('B', _7, 'T', 'single')
_577 = (_575, _576, )
_578 = P('X', _294, 'T1', 'single')
_579 = P('grid', _0, 'T2', 'single')
_580 = (_578, _579, )
_581 = P('Y', _294, 'T1', 'single')
_582 = (_581, )
_583 = A('string', False, False, 'bilinear')
_584 = A('string', False, False, 'zeros')
_585 = {'align_corners': _33, 'mode': _583, 'padding_mode': _584}
_586 = A('string', False, False, 'linear')
_587 = {'align_corners': _33, 'mode': _586, 'padding_mode': _584}
_588 = P('X', _261, 'T1', 'single')
_589 = P('grid', _22, 'T2', 'single')
_590 = (_588, _589, )
_591 = P('Y', _261, 'T1', 'single')
_592 = (_591, )
_593 = P('bias', _22, 'T', 'single')
_594 = (_103, _122, _593, )
_595 = {'epsilon': _116, 'num_groups': _151}
_596 = {'epsilon': _116, 'num_groups': _151, 'stash_type': _73}
_597 = P('weights', _22, 'T', 'single')
_598 = P('group_indices', _174, 'Tind', 'single')
_599 = P('bias', _22, 'T', 'optional')
_600 = (_23, _597, _598, _599, )
_601 = {'transB': _33}
_602 = A('float', False, False, 0.5400000214576721)
_603 = A('float', False, False, 0.46000000834465027)
_604 = {'alpha': _602, 'beta': _603, 'output_datatype': _73, 'periodic': _73}
_605 = A('float', False, False, 0.20000000298023224)
_606 = {'alpha': _605, 'beta': _456, 'consumed_inputs': _5}
_607 = {'alpha': _605, 'beta': _456}
_608 = {'axis': _95}
_609 = frozenset(['bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'sequence(bool)', 'sequence(complex128)', 'sequence(complex64)', 'sequence(float16)', 'sequence(float32)', 'sequence(float64)', 'sequence(int16)', 'sequence(int32)', 'sequence(int64)', 'sequence(int8)', 'sequence(string)', 'sequence(uint16)', 'sequence(uint32)', 'sequence(uint64)', 'sequence(uint8)', 'string', 'uint16', 'uint32', 'uint64', 'uint8'])
_610 = P('input', _609, 'V', 'single')
_611 = (_610, )
_612 = P('output', _609, 'V', 'single')
_613 = (_612, )
_614 = frozenset(['bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'optional(bool)', 'optional(complex128)', 'optional(complex64)', 'optional(float16)', 'optional(float32)', 'optional(float64)', 'optional(int16)', 'optional(int32)', 'optional(int64)', 'optional(int8)', 'optional(sequence(bool))', 'optional(sequence(complex128))', 'optional(sequence(complex64))', 'optional(sequence(float16))', 'optional(sequence(float32))', 'optional(sequence(float64))', 'optional(sequence(int16))', 'optional(sequence(int32))', 'optional(sequence(int64))', 'optional(sequence(int8))', 'optional(sequence(string))', 'optional(sequence(uint16))', 'optional(sequence(uint32))', 'optional(sequence(uint64))', 'optional(sequence(uint8))', 'optional(string)', 'optional(uint16)', 'optional(uint32)', 'optional(uint64)', 'optional(uint8)', 'sequence(bool)', 'sequence(complex128)', 'sequence(complex64)', 'sequence(float16)', 'sequence(float32)', 'sequence(float64)', 'sequence(int16)', 'sequence(int32)', 'sequence(int64)', 'sequence(int8)', 'sequence(string)', 'sequence(uint16)', 'sequence(uint32)', 'sequence(uint64)', 'sequence(uint8)', 'string', 'uint16', 'uint32', 'uint64', 'uint8'])
_615 = P('input', _614, 'V', 'single')
_616 = (_615, )
_617 = P('output', _614, 'V', 'single')
_618 = (_617, )
_619 = frozenset(['bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'int16', 'int32', 'int64', 'int8', 'optional(bool)', 'optional(complex128)', 'optional(complex64)', 'optional(float16)', 'optional(float32)', 'optional(float64)', 'optional(int16)', 'optional(int32)', 'optional(int64)', 'optional(int8)', 'optional(sequence(bool))', 'optional(sequence(complex128))', 'optional(sequence(complex64))', 'optional(sequence(float16))', 'optional(sequence(float32))', 'optional(sequence(float64))', 'optional(sequence(int16))', 'optional(sequence(int32))', 'optional(sequence(int64))', 'optional(sequence(int8))', 'optional(sequence(string))', 'optional(sequence(uint16))', 'optional(sequence(uint32))', 'optional(sequence(uint64))', 'optional(sequence(uint8))', 'optional(string)', 'optional(uint16)', 'optional(uint32)', 'optional(uint64)', 'optional(uint8)', 'sequence(bool)', 'sequence(complex128)', 'sequence(complex64)', 'sequence(float16)', 'sequence(float32)', 'sequence(float64)', 'sequence(int16)', 'sequence(int32)', 'sequence(int64)', 'sequence(int8)', 'sequence(string)', 'sequence(uint16)', 'sequence(uint32)', 'sequence(uint64)', 'sequence(uint8)', 'string', 'uint16', 'uint32', 'uint64', 'uint8'])
_620 = P('input', _619, 'V', 'single')
_621 = (_620, )
_622 = P('output', _619, 'V', 'single')
_623 = (_622, )
_624 = frozenset(['bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'int16', 'int32', 'int4', 'int64', 'int8', 'optional(bool)', 'optional(complex128)', 'optional(complex64)', 'optional(float16)', 'optional(float32)', 'optional(float64)', 'optional(int16)', 'optional(int32)', 'optional(int64)', 'optional(int8)', 'optional(sequence(bool))', 'optional(sequence(complex128))', 'optional(sequence(complex64))', 'optional(sequence(float16))', 'optional(sequence(float32))', 'optional(sequence(float64))', 'optional(sequence(int16))', 'optional(sequence(int32))', 'optional(sequence(int64))', 'optional(sequence(int8))', 'optional(sequence(string))', 'optional(sequence(uint16))', 'optional(sequence(uint32))', 'optional(sequence(uint64))', 'optional(sequence(uint8))', 'optional(string)', 'optional(uint16)', 'optional(uint32)', 'optional(uint64)', 'optional(uint8)', 'sequence(bool)', 'sequence(complex128)', 'sequence(complex64)', 'sequence(float16)', 'sequence(float32)', 'sequence(float64)', 'sequence(int16)', 'sequence(int32)', 'sequence(int64)', 'sequence(int8)', 'sequence(string)', 'sequence(uint16)', 'sequence(uint32)', 'sequence(uint64)', 'sequence(uint8)', 'string', 'uint16', 'uint32', 'uint4', 'uint64', 'uint8'])
_625 = P('input', _624, 'V', 'single')
_626 = (_625, )
_627 = P('output', _624, 'V', 'single')
_628 = (_627, )
_629 = frozenset(['bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'int16', 'int32', 'int4', 'int64', 'int8', 'optional(bool)', 'optional(complex128)', 'optional(complex64)', 'optional(float16)', 'optional(float32)', 'optional(float64)', 'optional(int16)', 'optional(int32)', 'optional(int64)', 'optional(int8)', 'optional(sequence(bool))', 'optional(sequence(complex128))', 'optional(sequence(complex64))', 'optional(sequence(float16))', 'optional(sequence(float32))', 'optional(sequence(float64))', 'optional(sequence(int16))', 'optional(sequence(int32))', 'optional(sequence(int64))', 'optional(sequence(int8))', 'optional(sequence(string))', 'optional(sequence(uint16))', 'optional(sequence(uint32))', 'optional(sequence(uint64))', 'optional(sequence(uint8))', 'optional(string)', 'optional(uint16)', 'optional(uint32)', 'optional(uint64)', 'optional(uint8)', 'sequence(bool)', 'sequence(complex128)', 'sequence(complex64)', 'sequence(float16)', 'sequence(float32)', 'sequence(float64)', 'sequence(int16)', 'sequence(int32)', 'sequence(int64)', 'sequence(int8)', 'sequence(string)', 'sequence(uint16)', 'sequence(uint32)', 'sequence(uint64)', 'sequence(uint8)', 'string', 'uint16', 'uint32', 'uint4', 'uint64', 'uint8'])
_630 = P('input', _629, 'V', 'single')
_631 = (_630, )
_632 = P('output', _629, 'V', 'single')
_633 = (_632, )
_634 = frozenset(['bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int32', 'int4', 'int64', 'int8', 'optional(bool)', 'optional(complex128)', 'optional(complex64)', 'optional(float16)', 'optional(float32)', 'optional(float64)', 'optional(int16)', 'optional(int32)', 'optional(int64)', 'optional(int8)', 'optional(sequence(bool))', 'optional(sequence(complex128))', 'optional(sequence(complex64))', 'optional(sequence(float16))', 'optional(sequence(float32))', 'optional(sequence(float64))', 'optional(sequence(int16))', 'optional(sequence(int32))', 'optional(sequence(int64))', 'optional(sequence(int8))', 'optional(sequence(string))', 'optional(sequence(uint16))', 'optional(sequence(uint32))', 'optional(sequence(uint64))', 'optional(sequence(uint8))', 'optional(string)', 'optional(uint16)', 'optional(uint32)', 'optional(uint64)', 'optional(uint8)', 'sequence(bool)', 'sequence(complex128)', 'sequence(complex64)', 'sequence(float16)', 'sequence(float32)', 'sequence(float64)', 'sequence(int16)', 'sequence(int32)', 'sequence(int64)', 'sequence(int8)', 'sequence(string)', 'sequence(uint16)', 'sequence(uint32)', 'sequence(uint64)', 'sequence(uint8)', 'string', 'uint16', 'uint32', 'uint4', 'uint64', 'uint8'])
_635 = P('input', _634, 'V', 'single')
_636 = (_635, )
_637 = P('output', _634, 'V', 'single')
_638 = (_637, )
_639 = frozenset(['bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'optional(bool)', 'optional(complex128)', 'optional(complex64)', 'optional(float16)', 'optional(float32)', 'optional(float64)', 'optional(int16)', 'optional(int32)', 'optional(int64)', 'optional(int8)', 'optional(sequence(bool))', 'optional(sequence(complex128))', 'optional(sequence(complex64))', 'optional(sequence(float16))', 'optional(sequence(float32))', 'optional(sequence(float64))', 'optional(sequence(int16))', 'optional(sequence(int32))', 'optional(sequence(int64))', 'optional(sequence(int8))', 'optional(sequence(string))', 'optional(sequence(uint16))', 'optional(sequence(uint32))', 'optional(sequence(uint64))', 'optional(sequence(uint8))', 'optional(string)', 'optional(uint16)', 'optional(uint32)', 'optional(uint64)', 'optional(uint8)', 'sequence(bool)', 'sequence(complex128)', 'sequence(complex64)', 'sequence(float16)', 'sequence(float32)', 'sequence(float64)', 'sequence(int16)', 'sequence(int32)', 'sequence(int64)', 'sequence(int8)', 'sequence(string)', 'sequence(uint16)', 'sequence(uint32)', 'sequence(uint64)', 'sequence(uint8)', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'])
_640 = P('input', _639, 'V', 'single')
_641 = (_640, )
_642 = P('output', _639, 'V', 'single')
_643 = (_642, )
_644 = P('cond', _63, 'B', 'single')
_645 = (_644, )
_646 = P('outputs', _294, '', 'variadic')
_647 = (_646, )
_648 = A('graph', False, True, None)
_649 = {'else_branch': _648, 'then_branch': _648}
_650 = frozenset(['bool', 'complex128', 'complex64', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'sequence(bool)', 'sequence(complex128)', 'sequence(complex64)', 'sequence(float16)', 'sequence(float32)', 'sequence(float64)', 'sequence(int16)', 'sequence(int32)', 'sequence(int64)', 'sequence(int8)', 'sequence(string)', 'sequence(uint16)', 'sequence(uint32)', 'sequence(uint64)', 'sequence(uint8)', 'string', 'uint16', 'uint32', 'uint64', 'uint8'])
_651 = P('outputs', _650, '', 'variadic')
_652 = (_651, )
_653 = frozenset(['bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'optional(bfloat16)', 'optional(bool)', 'optional(complex128)', 'optional(complex64)', 'optional(float16)', 'optional(float32)', 'optional(float64)', 'optional(int16)', 'optional(int32)', 'optional(int64)', 'optional(int8)', 'optional(sequence(bfloat16))', 'optional(sequence(bool))', 'optional(sequence(complex128))', 'optional(sequence(complex64))', 'optional(sequence(float16))', 'optional(sequence(float32))', 'optional(sequence(float64))', 'optional(sequence(int16))', 'optional(sequence(int32))', 'optional(sequence(int64))', 'optional(sequence(int8))', 'optional(sequence(string))', 'optional(sequence(uint16))', 'optional(sequence(uint32))', 'optional(sequence(uint64))', 'optional(sequence(uint8))', 'optional(string)', 'optional(uint16)', 'optional(uint32)', 'optional(uint64)', 'optional(uint8)', 'sequence(bfloat16)', 'sequence(bool)', 'sequence(complex128)', 'sequence(complex64)', 'sequence(float16)', 'sequence(float32)', 'sequence(float64)', 'sequence(int16)', 'sequence(int32)', 'sequence(int64)', 'sequence(int8)', 'sequence(string)', 'sequence(uint16)', 'sequence(uint32)', 'sequence(uint64)', 'sequence(uint8)', 'string', 'uint16', 'uint32', 'uint64', 'uint8'])
_654 = P('outputs', _653, '', 'variadic')
_655 = (_654, )
_656 = frozenset(['bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'int16', 'int32', 'int64', 'int8', 'optional(bfloat16)', 'optional(bool)', 'optional(complex128)', 'optional(complex64)', 'optional(float16)', 'optional(float32)', 'optional(float64)', 'optional(float8_e4m3fn)', 'optional(float8_e4m3fnuz)', 'optional(float8_e5m2)', 'optional(float8_e5m2fnuz)', 'optional(int16)', 'optional(int32)', 'optional(int64)', 'optional(int8)', 'optional(sequence(bfloat16))', 'optional(sequence(bool))', 'optional(sequence(complex128))', 'optional(sequence(complex64))', 'optional(sequence(float16))', 'optional(sequence(float32))', 'optional(sequence(float64))', 'optional(sequence(int16))', 'optional(sequence(int32))', 'optional(sequence(int64))', 'optional(sequence(int8))', 'optional(sequence(string))', 'optional(sequence(uint16))', 'optional(sequence(uint32))', 'optional(sequence(uint64))', 'optional(sequence(uint8))', 'optional(string)', 'optional(uint16)', 'optional(uint32)', 'optional(uint64)', 'optional(uint8)', 'sequence(bfloat16)', 'sequence(bool)', 'sequence(complex128)', 'sequence(complex64)', 'sequence(float16)', 'sequence(float32)', 'sequence(float64)', 'sequence(float8_e4m3fn)', 'sequence(float8_e4m3fnuz)', 'sequence(float8_e5m2)', 'sequence(float8_e5m2fnuz)', 'sequence(int16)', 'sequence(int32)', 'sequence(int64)', 'sequence(int8)', 'sequence(string)', 'sequence(uint16)', 'sequence(uint32)', 'sequence(uint64)', 'sequence(uint8)', 'string', 'uint16', 'uint32', 'uint64', 'uint8'])
_657 = P('outputs', _656, '', 'variadic')
_658 = (_657, )
_659 = frozenset(['bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'int16', 'int32', 'int4', 'int64', 'int8', 'optional(bfloat16)', 'optional(bool)', 'optional(complex128)', 'optional(complex64)', 'optional(float16)', 'optional(float32)', 'optional(float64)', 'optional(float8_e4m3fn)', 'optional(float8_e4m3fnuz)', 'optional(float8_e5m2)', 'optional(float8_e5m2fnuz)', 'optional(int16)', 'optional(int32)', 'optional(int4)', 'optional(int64)', 'optional(int8)', 'optional(sequence(bfloat16))', 'optional(sequence(bool))', 'optional(sequence(complex128))', 'optional(sequence(complex64))', 'optional(sequence(float16))', 'optional(sequence(float32))', 'optional(sequence(float64))', 'optional(sequence(int16))', 'optional(sequence(int32))', 'optional(sequence(int64))', 'optional(sequence(int8))', 'optional(sequence(string))', 'optional(sequence(uint16))', 'optional(sequence(uint32))', 'optional(sequence(uint64))', 'optional(sequence(uint8))', 'optional(string)', 'optional(uint16)', 'optional(uint32)', 'optional(uint4)', 'optional(uint64)', 'optional(uint8)', 'sequence(bfloat16)', 'sequence(bool)', 'sequence(complex128)', 'sequence(complex64)', 'sequence(float16)', 'sequence(float32)', 'sequence(float64)', 'sequence(float8_e4m3fn)', 'sequence(float8_e4m3fnuz)', 'sequence(float8_e5m2)', 'sequence(float8_e5m2fnuz)', 'sequence(int16)', 'sequence(int32)', 'sequence(int4)', 'sequence(int64)', 'sequence(int8)', 'sequence(string)', 'sequence(uint16)', 'sequence(uint32)', 'sequence(uint4)', 'sequence(uint64)', 'sequence(uint8)', 'string', 'uint16', 'uint32', 'uint4', 'uint64', 'uint8'])
_660 = P('outputs', _659, '', 'variadic')
_661 = (_660, )
_662 = frozenset(['bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'int16', 'int32', 'int4', 'int64', 'int8', 'optional(bfloat16)', 'optional(bool)', 'optional(complex128)', 'optional(complex64)', 'optional(float16)', 'optional(float32)', 'optional(float4_e2m1fn)', 'optional(float64)', 'optional(float8_e4m3fn)', 'optional(float8_e4m3fnuz)', 'optional(float8_e5m2)', 'optional(float8_e5m2fnuz)', 'optional(int16)', 'optional(int32)', 'optional(int4)', 'optional(int64)', 'optional(int8)', 'optional(sequence(bfloat16))', 'optional(sequence(bool))', 'optional(sequence(complex128))', 'optional(sequence(complex64))', 'optional(sequence(float16))', 'optional(sequence(float32))', 'optional(sequence(float64))', 'optional(sequence(int16))', 'optional(sequence(int32))', 'optional(sequence(int64))', 'optional(sequence(int8))', 'optional(sequence(string))', 'optional(sequence(uint16))', 'optional(sequence(uint32))', 'optional(sequence(uint64))', 'optional(sequence(uint8))', 'optional(string)', 'optional(uint16)', 'optional(uint32)', 'optional(uint4)', 'optional(uint64)', 'optional(uint8)', 'sequence(bfloat16)', 'sequence(bool)', 'sequence(complex128)', 'sequence(complex64)', 'sequence(float16)', 'sequence(float32)', 'sequence(float4_e2m1fn)', 'sequence(float64)', 'sequence(float8_e4m3fn)', 'sequence(float8_e4m3fnuz)', 'sequence(float8_e5m2)', 'sequence(float8_e5m2fnuz)', 'sequence(int16)', 'sequence(int32)', 'sequence(int4)', 'sequence(int64)', 'sequence(int8)', 'sequence(string)', 'sequence(uint16)', 'sequence(uint32)', 'sequence(uint4)', 'sequence(uint64)', 'sequence(uint8)', 'string', 'uint16', 'uint32', 'uint4', 'uint64', 'uint8'])
_663 = P('outputs', _662, '', 'variadic')
_664 = (_663, )
_665 = frozenset(['bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int32', 'int4', 'int64', 'int8', 'optional(bfloat16)', 'optional(bool)', 'optional(complex128)', 'optional(complex64)', 'optional(float16)', 'optional(float32)', 'optional(float4_e2m1fn)', 'optional(float64)', 'optional(float8_e4m3fn)', 'optional(float8_e4m3fnuz)', 'optional(float8_e5m2)', 'optional(float8_e5m2fnuz)', 'optional(float8_e8m0fnu)', 'optional(int16)', 'optional(int32)', 'optional(int4)', 'optional(int64)', 'optional(int8)', 'optional(sequence(bfloat16))', 'optional(sequence(bool))', 'optional(sequence(complex128))', 'optional(sequence(complex64))', 'optional(sequence(float16))', 'optional(sequence(float32))', 'optional(sequence(float64))', 'optional(sequence(int16))', 'optional(sequence(int32))', 'optional(sequence(int64))', 'optional(sequence(int8))', 'optional(sequence(string))', 'optional(sequence(uint16))', 'optional(sequence(uint32))', 'optional(sequence(uint64))', 'optional(sequence(uint8))', 'optional(string)', 'optional(uint16)', 'optional(uint32)', 'optional(uint4)', 'optional(uint64)', 'optional(uint8)', 'sequence(bfloat16)', 'sequence(bool)', 'sequence(complex128)', 'sequence(complex64)', 'sequence(float16)', 'sequence(float32)', 'sequence(float4_e2m1fn)', 'sequence(float64)', 'sequence(float8_e4m3fn)', 'sequence(float8_e4m3fnuz)', 'sequence(float8_e5m2)', 'sequence(float8_e5m2fnuz)', 'sequence(float8_e8m0fnu)', 'sequence(int16)', 'sequence(int32)', 'sequence(int4)', 'sequence(int64)', 'sequence(int8)', 'sequence(string)', 'sequence(uint16)', 'sequence(uint32)', 'sequence(uint4)', 'sequence(uint64)', 'sequence(uint8)', 'string', 'uint16', 'uint32', 'uint4', 'uint64', 'uint8'])
_666 = P('outputs', _665, '', 'variadic')
_667 = (_666, )
_668 = frozenset(['bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'optional(bfloat16)', 'optional(bool)', 'optional(complex128)', 'optional(complex64)', 'optional(float16)', 'optional(float32)', 'optional(float4_e2m1fn)', 'optional(float64)', 'optional(float8_e4m3fn)', 'optional(float8_e4m3fnuz)', 'optional(float8_e5m2)', 'optional(float8_e5m2fnuz)', 'optional(float8_e8m0fnu)', 'optional(int16)', 'optional(int2)', 'optional(int32)', 'optional(int4)', 'optional(int64)', 'optional(int8)', 'optional(sequence(bfloat16))', 'optional(sequence(bool))', 'optional(sequence(complex128))', 'optional(sequence(complex64))', 'optional(sequence(float16))', 'optional(sequence(float32))', 'optional(sequence(float64))', 'optional(sequence(int16))', 'optional(sequence(int32))', 'optional(sequence(int64))', 'optional(sequence(int8))', 'optional(sequence(string))', 'optional(sequence(uint16))', 'optional(sequence(uint32))', 'optional(sequence(uint64))', 'optional(sequence(uint8))', 'optional(string)', 'optional(uint16)', 'optional(uint2)', 'optional(uint32)', 'optional(uint4)', 'optional(uint64)', 'optional(uint8)', 'sequence(bfloat16)', 'sequence(bool)', 'sequence(complex128)', 'sequence(complex64)', 'sequence(float16)', 'sequence(float32)', 'sequence(float4_e2m1fn)', 'sequence(float64)', 'sequence(float8_e4m3fn)', 'sequence(float8_e4m3fnuz)', 'sequence(float8_e5m2)', 'sequence(float8_e5m2fnuz)', 'sequence(float8_e8m0fnu)', 'sequence(int16)', 'sequence(int2)', 'sequence(int32)', 'sequence(int4)', 'sequence(int64)', 'sequence(int8)', 'sequence(string)', 'sequence(uint16)', 'sequence(uint2)', 'sequence(uint32)', 'sequence(uint4)', 'sequence(uint64)', 'sequence(uint8)', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'])
_669 = P('outputs', _668, '', 'variadic')
_670 = (_669, )
_671 = P('encoded_stream', _447, 'T1', 'single')
_672 = (_671, )
_673 = P('image', _447, 'T2', 'single')
_674 = (_673, )
_675 = A('string', False, False, 'RGB')
_676 = {'pixel_format': _675}
_677 = {'bias': _324, 'scale': _53}
_678 = (_18, _107, _28, )
_679 = {'consumed_inputs': _5, 'epsilon': _116}
_680 = {'epsilon': _116}
_681 = (_23, _122, _123, )
_682 = frozenset(['float32', 'float64'])
_683 = P('X', _682, 'T1', 'single')
_684 = (_683, )
_685 = P('Y', _63, 'T2', 'single')
_686 = (_685, )
_687 = {'detect_negative': _73, 'detect_positive': _73}
_688 = P('X', _471, 'T1', 'single')
_689 = (_688, )
_690 = P('X', _0, 'T1', 'single')
_691 = (_690, )
_692 = P('X', _22, 'T1', 'single')
_693 = (_692, )
_694 = A('float', False, False, 9.999999747378752e-05)
_695 = A('float', False, False, 0.75)
_696 = {'alpha': _694, 'beta': _695, 'bias': _53, 'size': _151}
_697 = P('initial_c', _0, 'T', 'optional')
_698 = P('P', _0, 'T', 'optional')
_699 = (_1, _361, _526, _362, _527, _528, _697, _698, )
_700 = P('Y_c', _0, 'T', 'optional')
_701 = (_530, _535, _700, )
_702 = {'activation_alpha': _324, 'activation_beta': _324, 'activations': _326, 'clip': _91, 'direction': _537, 'hidden_size': _32, 'input_forget': _33, 'output_sequence': _33}
_703 = {'activation_alpha': _324, 'activation_beta': _324, 'activations': _326, 'clip': _91, 'direction': _537, 'hidden_size': _32, 'input_forget': _33}
_704 = {'activation_alpha': _324, 'activation_beta': _324, 'activations': _326, 'clip': _91, 'direction': _537, 'hidden_size': _32, 'input_forget': _33, 'layout': _33}
_705 = P('initial_c', _22, 'T', 'optional')
_706 = P('P', _22, 'T', 'optional')
_707 = (_103, _365, _541, _366, _527, _542, _705, _706, )
_708 = P('Y_c', _22, 'T', 'optional')
_709 = (_544, _545, _708, )
_710 = P('Scale', _22, 'V', 'single')
_711 = P('B', _22, 'V', 'optional')
_712 = (_103, _710, _711, )
_713 = P('Y', _22, 'V', 'single')
_714 = P('Mean', _682, 'U', 'optional')
_715 = P('InvStdDev', _682, 'U', 'optional')
_716 = (_713, _714, _715, )
_717 = {'axis': _95, 'epsilon': _116, 'stash_type': _73}
_718 = P('Scale', _22, 'T', 'single')
_719 = (_103, _718, _366, )
_720 = frozenset(['bfloat16', 'float32'])
_721 = P('Mean', _720, 'U', 'optional')
_722 = P('InvStdDev', _720, 'U', 'optional')
_723 = (_105, _721, _722, )
_724 = A('float', False, False, 0.009999999776482582)
_725 = {'alpha': _724, 'consumed_inputs': _5}
_726 = {'alpha': _724}
_727 = P('query', _243, 'T', 'single')
_728 = P('key', _243, 'T', 'single')
_729 = P('value', _243, 'T', 'single')
_730 = P('past_state', _243, 'S', 'optional')
_731 = P('decay', _243, 'T', 'optional')
_732 = P('beta', _243, 'T', 'optional')
_733 = (_727, _728, _729, _730, _731, _732, )
_734 = P('present_state', _243, 'S', 'single')
_735 = (_249, _734, )
_736 = A('int', False, False, 64)
_737 = A('string', False, False, 'gated_delta')
_738 = {'chunk_size': _736, 'kv_num_heads': _151, 'q_num_heads': _151, 'scale': _54, 'update_rule': _737}
_739 = P('states', _243, 'S', 'optional')
_740 = (_249, _734, _739, )
_741 = {'chunk_size': _736, 'kv_num_heads': _151, 'q_num_heads': _151, 'scale': _54, 'update_rule': _737, 'v_num_heads': _33}
_742 = P('M', _56, 'I', 'optional')
_743 = P('cond', _63, 'B', 'optional')
_744 = P('v_initial', _294, '', 'variadic')
_745 = (_742, _743, _744, )
_746 = P('v_final_and_scan_outputs', _294, '', 'variadic')
_747 = (_746, )
_748 = {'body': _648}
_749 = P('v_initial', _650, '', 'variadic')
_750 = (_742, _743, _749, )
_751 = P('v_final_and_scan_outputs', _650, '', 'variadic')
_752 = (_751, )
_753 = P('v_initial', _653, '', 'variadic')
_754 = (_742, _743, _753, )
_755 = P('v_final_and_scan_outputs', _653, '', 'variadic')
_756 = (_755, )
_757 = P('v_initial', _656, '', 'variadic')
_758 = (_742, _743, _757, )
_759 = P('v_final_and_scan_outputs', _656, '', 'variadic')
_760 = (_759, )
_761 = P('v_initial', _659, '', 'variadic')
_762 = (_742, _743, _761, )
_763 = P('v_final_and_scan_outputs', _659, '', 'variadic')
_764 = (_763, )
_765 = P('v_initial', _662, '', 'variadic')
_766 = (_742, _743, _765, )
_767 = P('v_final_and_scan_outputs', _662, '', 'variadic')
_768 = (_767, )
_769 = P('v_initial', _665, '', 'variadic')
_770 = (_742, _743, _769, )
_771 = P('v_final_and_scan_outputs', _665, '', 'variadic')
_772 = (_771, )
_773 = P('v_initial', _668, '', 'variadic')
_774 = (_742, _743, _773, )
_775 = P('v_final_and_scan_outputs', _668, '', 'variadic')
_776 = (_775, )
_777 = {'axis': _95, 'p': _573}
_778 = {'auto_pad': _97, 'kernel_shape': _5, 'p': _571, 'pads': _5, 'strides': _5}
_779 = {'auto_pad': _97, 'kernel_shape': _98, 'p': _573, 'pads': _5, 'strides': _5}
_780 = {'auto_pad': _97, 'ceil_mode': _33, 'dilations': _5, 'kernel_shape': _98, 'p': _573, 'pads': _5, 'strides': _5}
_781 = P('A', _368, 'T1', 'single')
_782 = P('B', _368, 'T2', 'single')
_783 = P('a_zero_point', _368, 'T1', 'optional')
_784 = P('b_zero_point', _368, 'T2', 'optional')
_785 = (_781, _782, _783, _784, )
_786 = P('Y', _374, 'T3', 'single')
_787 = (_786, )
_788 = P('data_0', _0, 'T', 'variadic')
_789 = (_788, )
_790 = P('max', _0, 'T', 'single')
_791 = (_790, )
_792 = P('data_0', _7, 'T', 'variadic')
_793 = (_792, )
_794 = P('max', _7, 'T', 'single')
_795 = (_794, )
_796 = P('data_0', _13, 'T', 'variadic')
_797 = (_796, )
_798 = P('max', _13, 'T', 'single')
_799 = (_798, )
_800 = P('Indices', _56, 'I', 'optional')
_801 = (_3, _800, )
_802 = {'auto_pad': _97, 'kernel_shape': _98, 'pads': _5, 'storage_order': _33, 'strides': _5}
_803 = {'auto_pad': _97, 'ceil_mode': _33, 'dilations': _5, 'kernel_shape': _98, 'pads': _5, 'storage_order': _33, 'strides': _5}
_804 = frozenset(['float16', 'float32', 'float64', 'int8', 'uint8'])
_805 = P('X', _804, 'T', 'single')
_806 = (_805, )
_807 = P('Y', _804, 'T', 'single')
_808 = (_807, _800, )
_809 = frozenset(['bfloat16', 'float16', 'float32', 'float64', 'int8', 'uint8'])
_810 = P('X', _809, 'T', 'single')
_811 = (_810, )
_812 = P('Y', _809, 'T', 'single')
_813 = (_812, _800, )
_814 = P('rois', _0, 'T', 'single')
_815 = (_1, _814, )
_816 = {'pooled_shape': _98, 'spatial_scale': _53}
_817 = P('rois', _22, 'T', 'single')
_818 = (_103, _817, )
_819 = P('I', _56, 'T2', 'single')
_820 = P('output_shape', _56, 'T2', 'optional')
_821 = (_690, _819, _820, )
_822 = P('output', _0, 'T1', 'single')
_823 = (_822, )
_824 = {'kernel_shape': _98, 'pads': _5, 'strides': _5}
_825 = (_692, _819, _820, )
_826 = (_108, )
_827 = P('data_0', _22, 'T', 'variadic')
_828 = (_827, )
_829 = P('mean', _22, 'T', 'single')
_830 = (_829, )
_831 = {'across_channels': _33, 'normalize_variance': _73}
_832 = A('int', True, False, (0, 2, 3))
_833 = {'axes': _832}
_834 = A('float', False, False, 9.999999717180685e-10)
_835 = {'axes': _832, 'epsilon': _834}
_836 = P('num_mel_bins', _174, 'T1', 'single')
_837 = P('dft_length', _174, 'T1', 'single')
_838 = P('sample_rate', _174, 'T1', 'single')
_839 = P('lower_edge_hertz', _22, 'T2', 'single')
_840 = P('upper_edge_hertz', _22, 'T2', 'single')
_841 = (_836, _837, _838, _839, _840, )
_842 = P('output', _13, 'T3', 'single')
_843 = (_842, )
_844 = {'output_datatype': _73}
_845 = frozenset(['bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'int16', 'int32', 'int64', 'int8', 'sequence(bfloat16)', 'sequence(bool)', 'sequence(complex128)', 'sequence(complex64)', 'sequence(float16)', 'sequence(float32)', 'sequence(float64)', 'sequence(int16)', 'sequence(int32)', 'sequence(int64)', 'sequence(int8)', 'sequence(uint16)', 'sequence(uint32)', 'sequence(uint64)', 'sequence(uint8)', 'uint16', 'uint32', 'uint64', 'uint8'])
_846 = P('X', _845, 'T', 'single')
_847 = (_846, )
_848 = P('Y', _845, 'T', 'single')
_849 = (_848, )
_850 = P('min', _0, 'T', 'single')
_851 = (_850, )
_852 = P('min', _7, 'T', 'single')
_853 = (_852, )
_854 = P('min', _13, 'T', 'single')
_855 = (_854, )
_856 = P('C', _7, 'T', 'single')
_857 = (_856, )
_858 = {'fmod': _33}
_859 = P('output', _174, 'T2', 'single')
_860 = (_859, )
_861 = A('int', False, False, 6)
_862 = {'dtype': _861, 'sample_size': _73, 'seed': _91}
_863 = frozenset(['float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8'])
_864 = P('X', _863, 'T', 'single')
_865 = (_864, )
_866 = P('Y', _863, 'T', 'single')
_867 = (_866, )
_868 = frozenset(['bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8'])
_869 = P('X', _868, 'T', 'single')
_870 = (_869, )
_871 = P('Y', _868, 'T', 'single')
_872 = (_871, )
_873 = P('target', _174, 'Tind', 'single')
_874 = P('weight', _0, 'T', 'optional')
_875 = (_18, _873, _874, )
_876 = P('loss', _0, 'T', 'single')
_877 = (_876, )
_878 = A('string', False, False, 'mean')
_879 = {'ignore_index': _32, 'reduction': _878}
_880 = P('weight', _22, 'T', 'optional')
_881 = (_23, _873, _880, )
_882 = P('loss', _22, 'T', 'single')
_883 = (_882, )
_884 = P('boxes', _255, '', 'single')
_885 = P('scores', _255, '', 'single')
_886 = P('max_output_boxes_per_class', _56, '', 'optional')
_887 = P('iou_threshold', _255, '', 'optional')
_888 = P('score_threshold', _255, '', 'optional')
_889 = (_884, _885, _886, _887, _888, )
_890 = P('selected_indices', _56, '', 'single')
_891 = (_890, )
_892 = {'center_point_box': _33}
_893 = P('X', _294, 'T', 'single')
_894 = (_893, )
_895 = P('Y', _56, '', 'single')
_896 = (_895, )
_897 = P('X', _261, 'T', 'single')
_898 = (_897, )
_899 = P('X', _63, 'T', 'single')
_900 = (_899, )
_901 = P('Y', _63, 'T', 'single')
_902 = (_901, )
_903 = P('indices', _7, 'T1', 'single')
_904 = P('depth', _7, 'T2', 'single')
_905 = P('values', _294, 'T3', 'single')
_906 = (_903, _904, _905, )
_907 = P('output', _294, 'T3', 'single')
_908 = (_907, )
_909 = P('values', _261, 'T3', 'single')
_910 = (_903, _904, _909, )
_911 = P('output', _261, 'T3', 'single')
_912 = (_911, )
_913 = P('input', _650, 'V', 'optional')
_914 = (_913, )
_915 = frozenset(['optional(bool)', 'optional(complex128)', 'optional(complex64)', 'optional(float16)', 'optional(float32)', 'optional(float64)', 'optional(int16)', 'optional(int32)', 'optional(int64)', 'optional(int8)', 'optional(sequence(bool))', 'optional(sequence(complex128))', 'optional(sequence(complex64))', 'optional(sequence(float16))', 'optional(sequence(float32))', 'optional(sequence(float64))', 'optional(sequence(int16))', 'optional(sequence(int32))', 'optional(sequence(int64))', 'optional(sequence(int8))', 'optional(sequence(string))', 'optional(sequence(uint16))', 'optional(sequence(uint32))', 'optional(sequence(uint64))', 'optional(sequence(uint8))', 'optional(string)', 'optional(uint16)', 'optional(uint32)', 'optional(uint64)', 'optional(uint8)'])
_916 = P('output', _915, 'O', 'single')
_917 = (_916, )
_918 = A('type', False, False, None)
_919 = {'type': _918}
_920 = frozenset(['bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'sequence(bfloat16)', 'sequence(bool)', 'sequence(complex128)', 'sequence(complex64)', 'sequence(float16)', 'sequence(float32)', 'sequence(float4_e2m1fn)', 'sequence(float64)', 'sequence(float6_e2m3fn)', 'sequence(float6_e3m2fn)', 'sequence(float8_e4m3fn)', 'sequence(float8_e4m3fnuz)', 'sequence(float8_e5m2)', 'sequence(float8_e5m2fnuz)', 'sequence(float8_e8m0fnu)', 'sequence(int16)', 'sequence(int2)', 'sequence(int32)', 'sequence(int4)', 'sequence(int64)', 'sequence(int8)', 'sequence(string)', 'sequence(uint16)', 'sequence(uint2)', 'sequence(uint32)', 'sequence(uint4)', 'sequence(uint64)', 'sequence(uint8)', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'])
_921 = P('input', _920, 'V', 'optional')
_922 = (_921, )
_923 = frozenset(['optional(bfloat16)', 'optional(bool)', 'optional(complex128)', 'optional(complex64)', 'optional(float16)', 'optional(float32)', 'optional(float4_e2m1fn)', 'optional(float64)', 'optional(float6_e2m3fn)', 'optional(float6_e3m2fn)', 'optional(float8_e4m3fn)', 'optional(float8_e4m3fnuz)', 'optional(float8_e5m2)', 'optional(float8_e5m2fnuz)', 'optional(float8_e8m0fnu)', 'optional(int16)', 'optional(int2)', 'optional(int32)', 'optional(int4)', 'optional(int64)', 'optional(int8)', 'optional(sequence(bfloat16))', 'optional(sequence(bool))', 'optional(sequence(complex128))', 'optional(sequence(complex64))', 'optional(sequence(float16))', 'optional(sequence(float32))', 'optional(sequence(float4_e2m1fn))', 'optional(sequence(float64))', 'optional(sequence(float6_e2m3fn))', 'optional(sequence(float6_e3m2fn))', 'optional(sequence(float8_e4m3fn))', 'optional(sequence(float8_e4m3fnuz))', 'optional(sequence(float8_e5m2))', 'optional(sequence(float8_e5m2fnuz))', 'optional(sequence(float8_e8m0fnu))', 'optional(sequence(int16))', 'optional(sequence(int2))', 'optional(sequence(int32))', 'optional(sequence(int4))', 'optional(sequence(int64))', 'optional(sequence(int8))', 'optional(sequence(string))', 'optional(sequence(uint16))', 'optional(sequence(uint2))', 'optional(sequence(uint32))', 'optional(sequence(uint4))', 'optional(sequence(uint64))', 'optional(sequence(uint8))', 'optional(string)', 'optional(uint16)', 'optional(uint2)', 'optional(uint32)', 'optional(uint4)', 'optional(uint64)', 'optional(uint8)'])
_924 = P('output', _923, 'O', 'single')
_925 = (_924, )
_926 = P('input', _915, 'O', 'single')
_927 = (_926, )
_928 = P('output', _650, 'V', 'single')
_929 = (_928, )
_930 = frozenset(['bool', 'complex128', 'complex64', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'optional(bool)', 'optional(complex128)', 'optional(complex64)', 'optional(float16)', 'optional(float32)', 'optional(float64)', 'optional(int16)', 'optional(int32)', 'optional(int64)', 'optional(int8)', 'optional(sequence(bool))', 'optional(sequence(complex128))', 'optional(sequence(complex64))', 'optional(sequence(float16))', 'optional(sequence(float32))', 'optional(sequence(float64))', 'optional(sequence(int16))', 'optional(sequence(int32))', 'optional(sequence(int64))', 'optional(sequence(int8))', 'optional(sequence(string))', 'optional(sequence(uint16))', 'optional(sequence(uint32))', 'optional(sequence(uint64))', 'optional(sequence(uint8))', 'optional(string)', 'optional(uint16)', 'optional(uint32)', 'optional(uint64)', 'optional(uint8)', 'sequence(bool)', 'sequence(complex128)', 'sequence(complex64)', 'sequence(float16)', 'sequence(float32)', 'sequence(float64)', 'sequence(int16)', 'sequence(int32)', 'sequence(int64)', 'sequence(int8)', 'sequence(string)', 'sequence(uint16)', 'sequence(uint32)', 'sequence(uint64)', 'sequence(uint8)', 'string', 'uint16', 'uint32', 'uint64', 'uint8'])
_931 = P('input', _930, 'O', 'single')
_932 = (_931, )
_933 = frozenset(['bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'optional(bfloat16)', 'optional(bool)', 'optional(complex128)', 'optional(complex64)', 'optional(float16)', 'optional(float32)', 'optional(float4_e2m1fn)', 'optional(float64)', 'optional(float6_e2m3fn)', 'optional(float6_e3m2fn)', 'optional(float8_e4m3fn)', 'optional(float8_e4m3fnuz)', 'optional(float8_e5m2)', 'optional(float8_e5m2fnuz)', 'optional(float8_e8m0fnu)', 'optional(int16)', 'optional(int2)', 'optional(int32)', 'optional(int4)', 'optional(int64)', 'optional(int8)', 'optional(sequence(bfloat16))', 'optional(sequence(bool))', 'optional(sequence(complex128))', 'optional(sequence(complex64))', 'optional(sequence(float16))', 'optional(sequence(float32))', 'optional(sequence(float4_e2m1fn))', 'optional(sequence(float64))', 'optional(sequence(float6_e2m3fn))', 'optional(sequence(float6_e3m2fn))', 'optional(sequence(float8_e4m3fn))', 'optional(sequence(float8_e4m3fnuz))', 'optional(sequence(float8_e5m2))', 'optional(sequence(float8_e5m2fnuz))', 'optional(sequence(float8_e8m0fnu))', 'optional(sequence(int16))', 'optional(sequence(int2))', 'optional(sequence(int32))', 'optional(sequence(int4))', 'optional(sequence(int64))', 'optional(sequence(int8))', 'optional(sequence(string))', 'optional(sequence(uint16))', 'optional(sequence(uint2))', 'optional(sequence(uint32))', 'optional(sequence(uint4))', 'optional(sequence(uint64))', 'optional(sequence(uint8))', 'optional(string)', 'optional(uint16)', 'optional(uint2)', 'optional(uint32)', 'optional(uint4)', 'optional(uint64)', 'optional(uint8)', 'sequence(bfloat16)', 'sequence(bool)', 'sequence(complex128)', 'sequence(complex64)', 'sequence(float16)', 'sequence(float32)', 'sequence(float4_e2m1fn)', 'sequence(float64)', 'sequence(float6_e2m3fn)', 'sequence(float6_e3m2fn)', 'sequence(float8_e4m3fn)', 'sequence(float8_e4m3fnuz)', 'sequence(float8_e5m2)', 'sequence(float8_e5m2fnuz)', 'sequence(float8_e8m0fnu)', 'sequence(int16)', 'sequence(int2)', 'sequence(int32)', 'sequence(int4)', 'sequence(int64)', 'sequence(int8)', 'sequence(string)', 'sequence(uint16)', 'sequence(uint2)', 'sequence(uint32)', 'sequence(uint4)', 'sequence(uint64)', 'sequence(uint8)', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'])
_934 = P('input', _933, 'O', 'single')
_935 = (_934, )
_936 = P('output', _920, 'V', 'single')
_937 = (_936, )
_938 = P('output', _63, 'B', 'single')
_939 = (_938, )
_940 = P('input', _930, 'O', 'optional')
_941 = (_940, )
_942 = P('input', _933, 'O', 'optional')
_943 = (_942, )
_944 = P('slope', _0, 'T', 'single')
_945 = (_1, _944, )
_946 = P('X', _35, 'T', 'single')
_947 = P('slope', _35, 'T', 'single')
_948 = (_946, _947, )
_949 = P('X', _42, 'T', 'single')
_950 = P('slope', _42, 'T', 'single')
_951 = (_949, _950, )
_952 = P('X', _447, 'T', 'single')
_953 = (_952, )
_954 = frozenset(['uint32', 'uint8'])
_955 = P('Y', _954, 'TStorage', 'single')
_956 = (_955, )
_957 = {'axis': _95, 'bits': _32, 'group_size': _32, 'output_type': _573, 'radix': _32}
_958 = A('string', False, False, 'constant')
_959 = {'mode': _958, 'paddings': _98, 'value': _54}
_960 = {'mode': _958, 'pads': _98, 'value': _54}
_961 = P('pads', _56, '', 'single')
_962 = P('constant_value', _7, 'T', 'optional')
_963 = (_69, _961, _962, )
_964 = {'mode': _958}
_965 = P('constant_value', _261, 'T', 'optional')
_966 = (_550, _961, _965, )
_967 = (_550, _961, _965, _486, )
_968 = P('data', _331, 'T', 'single')
_969 = P('constant_value', _331, 'T', 'optional')
_970 = (_968, _961, _969, _486, )
_971 = P('data', _334, 'T', 'single')
_972 = P('constant_value', _334, 'T', 'optional')
_973 = (_971, _961, _972, _486, )
_974 = P('data', _337, 'T', 'single')
_975 = P('constant_value', _337, 'T', 'optional')
_976 = (_974, _961, _975, _486, )
_977 = P('data', _340, 'T', 'single')
_978 = P('constant_value', _340, 'T', 'optional')
_979 = (_977, _961, _978, _486, )
_980 = {'alpha': _91, 'beta': _91}
_981 = (_1, _3, )
_982 = P('Z', _0, 'T', 'single')
_983 = (_982, )
_984 = frozenset(['float16', 'float32', 'float64', 'int32', 'int64'])
_985 = P('X', _984, 'T', 'single')
_986 = P('Y', _7, 'T1', 'single')
_987 = (_985, _986, )
_988 = P('Z', _984, 'T', 'single')
_989 = (_988, )
_990 = frozenset(['bfloat16', 'float16', 'float32', 'float64', 'int32', 'int64'])
_991 = P('X', _990, 'T', 'single')
_992 = (_991, _986, )
_993 = P('Z', _990, 'T', 'single')
_994 = (_993, )
_995 = P('Y', _13, 'T1', 'single')
_996 = (_991, _995, )
_997 = P('x_zero_point', _368, 'T1', 'single')
_998 = P('w_scale', _255, '', 'single')
_999 = P('w_zero_point', _368, 'T2', 'single')
_1000 = P('y_zero_point', _368, 'T3', 'single')
_1001 = P('B', _374, 'T4', 'optional')
_1002 = (_369, _411, _997, _370, _998, _999, _480, _1000, _1001, )
_1003 = P('y', _368, 'T3', 'single')
_1004 = (_1003, )
_1005 = P('a', _368, 'T1', 'single')
_1006 = P('a_scale', _255, '', 'single')
_1007 = P('a_zero_point', _368, 'T1', 'single')
_1008 = P('b', _368, 'T2', 'single')
_1009 = P('b_scale', _255, '', 'single')
_1010 = P('b_zero_point', _368, 'T2', 'single')
_1011 = (_1005, _1006, _1007, _1008, _1009, _1010, _480, _1000, )
_1012 = frozenset(['float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'int8', 'uint8'])
_1013 = P('a', _1012, 'T1', 'single')
_1014 = P('a_scale', _243, 'TS', 'single')
_1015 = P('a_zero_point', _1012, 'T1', 'single')
_1016 = P('b', _1012, 'T2', 'single')
_1017 = P('b_scale', _243, 'TS', 'single')
_1018 = P('b_zero_point', _1012, 'T2', 'single')
_1019 = P('y_scale', _243, 'TS', 'single')
_1020 = P('y_zero_point', _1012, 'T3', 'single')
_1021 = (_1013, _1014, _1015, _1016, _1017, _1018, _1019, _1020, )
_1022 = P('y', _1012, 'T3', 'single')
_1023 = (_1022, )
_1024 = frozenset(['float32', 'int32'])
_1025 = P('x', _1024, 'T1', 'single')
_1026 = P('y_zero_point', _368, 'T2', 'optional')
_1027 = (_1025, _480, _1026, )
_1028 = P('y', _368, 'T2', 'single')
_1029 = (_1028, )
_1030 = frozenset(['bfloat16', 'float16', 'float32', 'int32'])
_1031 = P('x', _1030, 'T1', 'single')
_1032 = P('y_scale', _1030, 'T1', 'single')
_1033 = P('y_zero_point', _1012, 'T2', 'optional')
_1034 = (_1031, _1032, _1033, )
_1035 = P('y', _1012, 'T2', 'single')
_1036 = (_1035, )
_1037 = {'axis': _73, 'saturate': _73}
_1038 = frozenset(['float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'int16', 'int4', 'int8', 'uint16', 'uint4', 'uint8'])
_1039 = P('y_zero_point', _1038, 'T2', 'optional')
_1040 = (_1031, _1032, _1039, )
_1041 = P('y', _1038, 'T2', 'single')
_1042 = (_1041, )
_1043 = {'axis': _73, 'block_size': _33, 'output_dtype': _33, 'saturate': _73}
_1044 = frozenset(['float4_e2m1fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'int16', 'int4', 'int8', 'uint16', 'uint4', 'uint8'])
_1045 = P('y_scale', _1030, 'T2', 'single')
_1046 = P('y_zero_point', _1044, 'T3', 'optional')
_1047 = (_1031, _1045, _1046, )
_1048 = P('y', _1044, 'T3', 'single')
_1049 = (_1048, )
_1050 = {'axis': _73, 'block_size': _33, 'output_dtype': _33, 'precision': _33, 'saturate': _73}
_1051 = frozenset(['bfloat16', 'float16', 'float32', 'float8_e8m0fnu', 'int32'])
_1052 = P('y_scale', _1051, 'T2', 'single')
_1053 = (_1031, _1052, _1046, )
_1054 = frozenset(['float4_e2m1fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'int16', 'int2', 'int4', 'int8', 'uint16', 'uint2', 'uint4', 'uint8'])
_1055 = P('y_zero_point', _1054, 'T3', 'optional')
_1056 = (_1031, _1052, _1055, )
_1057 = P('y', _1054, 'T3', 'single')
_1058 = (_1057, )
_1059 = frozenset(['float4_e2m1fn', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'int16', 'int2', 'int4', 'int8', 'uint16', 'uint2', 'uint4', 'uint8'])
_1060 = P('y_zero_point', _1059, 'T3', 'optional')
_1061 = (_1031, _1052, _1060, )
_1062 = P('y', _1059, 'T3', 'single')
_1063 = (_1062, )
_1064 = P('scale', _22, 'V', 'single')
_1065 = (_103, _1064, )
_1066 = (_713, )
_1067 = A('string', True, False, ('Tanh', 'Tanh'))
_1068 = {'activation_alpha': _324, 'activation_beta': _324, 'activations': _1067, 'clip': _91, 'direction': _537, 'hidden_size': _32, 'output_sequence': _33}
_1069 = {'activation_alpha': _324, 'activation_beta': _324, 'activations': _1067, 'clip': _91, 'direction': _537, 'hidden_size': _32}
_1070 = {'activation_alpha': _324, 'activation_beta': _324, 'activations': _1067, 'clip': _91, 'direction': _537, 'hidden_size': _32, 'layout': _33}
_1071 = {'dtype': _73, 'mean': _54, 'scale': _53, 'seed': _91, 'shape': _98}
_1072 = P('input', _294, 'T1', 'single')
_1073 = (_1072, )
_1074 = P('output', _0, 'T2', 'single')
_1075 = (_1074, )
_1076 = {'dtype': _32, 'mean': _54, 'scale': _53, 'seed': _91}
_1077 = P('input', _261, 'T1', 'single')
_1078 = (_1077, )
_1079 = P('output', _22, 'T2', 'single')
_1080 = (_1079, )
_1081 = {'dtype': _73, 'high': _53, 'low': _54, 'seed': _91, 'shape': _98}
_1082 = {'dtype': _32, 'high': _53, 'low': _54, 'seed': _91}
_1083 = frozenset(['float32', 'float64', 'int16', 'int32', 'int64'])
_1084 = P('start', _1083, 'T', 'single')
_1085 = P('limit', _1083, 'T', 'single')
_1086 = P('delta', _1083, 'T', 'single')
_1087 = (_1084, _1085, _1086, )
_1088 = P('output', _1083, 'T', 'single')
_1089 = (_1088, )
_1090 = frozenset(['bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64'])
_1091 = P('start', _1090, 'T', 'single')
_1092 = P('limit', _1090, 'T', 'single')
_1093 = P('delta', _1090, 'T', 'single')
_1094 = (_1091, _1092, _1093, )
_1095 = P('output', _1090, 'T', 'single')
_1096 = (_1095, )
_1097 = {'stash_type': _73}
_1098 = P('data', _35, 'T', 'single')
_1099 = (_1098, )
_1100 = P('reduced', _35, 'T', 'single')
_1101 = (_1100, )
_1102 = {'axes': _5, 'keepdims': _73}
_1103 = P('data', _42, 'T', 'single')
_1104 = (_1103, )
_1105 = P('reduced', _42, 'T', 'single')
_1106 = (_1105, )
_1107 = P('axes', _56, '', 'optional')
_1108 = (_1103, _1107, )
_1109 = {'keepdims': _73, 'noop_with_empty_axes': _33}
_1110 = (_468, _1107, )
_1111 = P('reduced', _22, 'T', 'single')
_1112 = (_1111, )
_1113 = frozenset(['float16', 'float32', 'float64', 'int32', 'int64', 'int8', 'uint32', 'uint64', 'uint8'])
_1114 = P('data', _1113, 'T', 'single')
_1115 = (_1114, )
_1116 = P('reduced', _1113, 'T', 'single')
_1117 = (_1116, )
_1118 = frozenset(['bfloat16', 'float16', 'float32', 'float64', 'int32', 'int64', 'int8', 'uint32', 'uint64', 'uint8'])
_1119 = P('data', _1118, 'T', 'single')
_1120 = (_1119, )
_1121 = P('reduced', _1118, 'T', 'single')
_1122 = (_1121, )
_1123 = (_1119, _1107, )
_1124 = frozenset(['bfloat16', 'bool', 'float16', 'float32', 'float64', 'int32', 'int64', 'int8', 'uint32', 'uint64', 'uint8'])
_1125 = P('data', _1124, 'T', 'single')
_1126 = (_1125, _1107, )
_1127 = P('reduced', _1124, 'T', 'single')
_1128 = (_1127, )
_1129 = frozenset(['string'])
_1130 = P('X', _1129, 'T1', 'single')
_1131 = (_1130, )
_1132 = {'pattern': _325}
_1133 = P('reshaped', _0, 'T', 'single')
_1134 = (_1133, )
_1135 = {'consumed_inputs': _5, 'shape': _5}
_1136 = (_483, _512, )
_1137 = P('reshaped', _294, 'T', 'single')
_1138 = (_1137, )
_1139 = (_550, _512, )
_1140 = P('reshaped', _261, 'T', 'single')
_1141 = (_1140, )
_1142 = {'allowzero': _33}
_1143 = P('data', _328, 'T', 'single')
_1144 = (_1143, _512, )
_1145 = P('reshaped', _328, 'T', 'single')
_1146 = (_1145, )
_1147 = (_968, _512, )
_1148 = P('reshaped', _331, 'T', 'single')
_1149 = (_1148, )
_1150 = (_971, _512, )
_1151 = P('reshaped', _334, 'T', 'single')
_1152 = (_1151, )
_1153 = (_974, _512, )
_1154 = P('reshaped', _337, 'T', 'single')
_1155 = (_1154, )
_1156 = (_977, _512, )
_1157 = P('reshaped', _340, 'T', 'single')
_1158 = (_1157, )
_1159 = P('scales', _255, '', 'single')
_1160 = (_893, _1159, )
_1161 = P('Y', _294, 'T', 'single')
_1162 = (_1161, )
_1163 = A('string', False, False, 'nearest')
_1164 = {'mode': _1163}
_1165 = P('roi', _0, 'T2', 'single')
_1166 = P('sizes', _56, '', 'optional')
_1167 = (_578, _1165, _1159, _1166, )
_1168 = A('string', False, False, 'half_pixel')
_1169 = A('float', False, False, -0.75)
_1170 = A('string', False, False, 'round_prefer_floor')
_1171 = {'coordinate_transformation_mode': _1168, 'cubic_coeff_a': _1169, 'exclude_outside': _33, 'extrapolation_value': _54, 'mode': _1163, 'nearest_mode': _1170}
_1172 = P('roi', _0, 'T2', 'optional')
_1173 = P('scales', _255, '', 'optional')
_1174 = (_588, _1172, _1173, _1166, )
_1175 = A('string', False, False, 'stretch')
_1176 = {'antialias': _33, 'axes': _5, 'coordinate_transformation_mode': _1168, 'cubic_coeff_a': _1169, 'exclude_outside': _33, 'extrapolation_value': _54, 'keep_aspect_ratio_policy': _1175, 'mode': _1163, 'nearest_mode': _1170}
_1177 = P('sequence_lens', _56, '', 'single')
_1178 = (_295, _1177, )
_1179 = {'batch_axis': _73, 'time_axis': _33}
_1180 = (_287, _1177, )
_1181 = P('Y', _261, 'T', 'single')
_1182 = (_1181, )
_1183 = P('rois', _0, 'T1', 'single')
_1184 = P('batch_indices', _56, 'T2', 'single')
_1185 = (_690, _1183, _1184, )
_1186 = P('Y', _0, 'T1', 'single')
_1187 = (_1186, )
_1188 = A('string', False, False, 'avg')
_1189 = {'mode': _1188, 'output_height': _73, 'output_width': _73, 'sampling_ratio': _33, 'spatial_scale': _53}
_1190 = {'coordinate_transformation_mode': _1168, 'mode': _1188, 'output_height': _73, 'output_width': _73, 'sampling_ratio': _33, 'spatial_scale': _53}
_1191 = P('rois', _22, 'T1', 'single')
_1192 = (_692, _1191, _1184, )
_1193 = (_86, )
_1194 = P('X', _243, 'T', 'single')
_1195 = P('cos_cache', _243, 'T', 'single')
_1196 = P('sin_cache', _243, 'T', 'single')
_1197 = P('position_ids', _56, 'M', 'optional')
_1198 = (_1194, _1195, _1196, _1197, )
_1199 = P('Y', _243, 'T', 'single')
_1200 = (_1199, )
_1201 = {'interleaved': _33, 'num_heads': _32, 'rotary_embedding_dim': _33}
_1202 = P('signal', _22, 'T1', 'single')
_1203 = P('frame_step', _174, 'T2', 'single')
_1204 = P('window', _22, 'T1', 'optional')
_1205 = P('frame_length', _174, 'T2', 'optional')
_1206 = (_1202, _1203, _1204, _1205, )
_1207 = {'onesided': _73}
_1208 = {'scale': _53}
_1209 = P('sequence_lens', _56, 'I', 'optional')
_1210 = P('initial_state_and_scan_inputs', _294, '', 'variadic')
_1211 = (_1209, _1210, )
_1212 = P('final_state_and_scan_outputs', _294, '', 'variadic')
_1213 = (_1212, )
_1214 = {'body': _648, 'directions': _5, 'num_scan_inputs': _151}
_1215 = (_1210, )
_1216 = {'body': _648, 'num_scan_inputs': _151, 'scan_input_axes': _5, 'scan_input_directions': _5, 'scan_output_axes': _5, 'scan_output_directions': _5}
_1217 = P('initial_state_and_scan_inputs', _261, '', 'variadic')
_1218 = (_1217, )
_1219 = P('final_state_and_scan_outputs', _261, '', 'variadic')
_1220 = (_1219, )
_1221 = P('initial_state_and_scan_inputs', _328, '', 'variadic')
_1222 = (_1221, )
_1223 = P('final_state_and_scan_outputs', _328, '', 'variadic')
_1224 = (_1223, )
_1225 = P('initial_state_and_scan_inputs', _331, '', 'variadic')
_1226 = (_1225, )
_1227 = P('final_state_and_scan_outputs', _331, '', 'variadic')
_1228 = (_1227, )
_1229 = P('initial_state_and_scan_inputs', _334, '', 'variadic')
_1230 = (_1229, )
_1231 = P('final_state_and_scan_outputs', _334, '', 'variadic')
_1232 = (_1231, )
_1233 = P('initial_state_and_scan_inputs', _337, '', 'variadic')
_1234 = (_1233, )
_1235 = P('final_state_and_scan_outputs', _337, '', 'variadic')
_1236 = (_1235, )
_1237 = P('initial_state_and_scan_inputs', _340, '', 'variadic')
_1238 = (_1237, )
_1239 = P('final_state_and_scan_outputs', _340, '', 'variadic')
_1240 = (_1239, )
_1241 = P('updates', _294, 'T', 'single')
_1242 = (_483, _547, _1241, )
_1243 = P('updates', _261, 'T', 'single')
_1244 = (_550, _547, _1243, )
_1245 = {'axis': _33, 'reduction': _252}
_1246 = (_483, _552, _1241, )
_1247 = (_550, _552, _1243, )
_1248 = {'reduction': _252}
_1249 = A('float', False, False, 1.673200011253357)
_1250 = A('float', False, False, 1.0506999492645264)
_1251 = {'alpha': _1249, 'consumed_inputs': _5, 'gamma': _1250}
_1252 = A('float', False, False, 1.6732631921768188)
_1253 = A('float', False, False, 1.0507010221481323)
_1254 = {'alpha': _1252, 'gamma': _1253}
_1255 = P('position', _174, 'I', 'single')
_1256 = (_316, _1255, )
_1257 = P('tensor', _294, 'T', 'single')
_1258 = (_1257, )
_1259 = P('output_sequence', _315, 'S', 'single')
_1260 = (_1259, )
_1261 = P('output', _315, 'S', 'single')
_1262 = (_1261, )
_1263 = {'dtype': _32}
_1264 = P('position', _174, 'I', 'optional')
_1265 = (_316, _1264, )
_1266 = (_316, _1257, _1264, )
_1267 = P('length', _56, 'I', 'single')
_1268 = (_1267, )
_1269 = P('additional_inputs', _650, '', 'variadic')
_1270 = (_316, _1269, )
_1271 = P('out_sequence', _315, '', 'variadic')
_1272 = (_1271, )
_1273 = (_483, )
_1274 = P('shape', _56, 'T1', 'single')
_1275 = (_1274, )
_1276 = (_550, )
_1277 = {'end': _32, 'start': _33}
_1278 = (_1143, )
_1279 = (_968, )
_1280 = (_971, )
_1281 = (_974, )
_1282 = (_977, )
_1283 = {'bias': _54, 'lambd': _456}
_1284 = (_281, )
_1285 = P('inv_std_var', _682, 'U', 'optional')
_1286 = (_713, _1285, )
_1287 = P('size', _56, 'T1', 'single')
_1288 = (_1287, )
_1289 = {'axes': _5, 'ends': _98, 'starts': _98}
_1290 = P('steps', _174, 'Tind', 'optional')
_1291 = (_483, _484, _485, _486, _1290, )
_1292 = (_550, _484, _485, _486, _1290, )
_1293 = P('scores', _0, 'T', 'single')
_1294 = P('labels', _174, 'Tind', 'single')
_1295 = P('weights', _0, 'T', 'optional')
_1296 = (_1293, _1294, _1295, )
_1297 = P('log_prob', _0, 'T', 'optional')
_1298 = (_20, _1297, )
_1299 = P('scores', _22, 'T', 'single')
_1300 = P('weights', _22, 'T', 'optional')
_1301 = (_1299, _1294, _1300, )
_1302 = P('log_prob', _22, 'T', 'optional')
_1303 = (_25, _1302, )
_1304 = P('split', _0, 'T', 'optional')
_1305 = (_18, _1304, )
_1306 = P('outputs...', _0, 'T', 'variadic')
_1307 = (_1306, )
_1308 = {'axis': _32, 'split': _5}
_1309 = P('outputs', _294, 'T', 'variadic')
_1310 = (_1309, )
_1311 = {'axis': _33, 'split': _5}
_1312 = P('split', _56, '', 'optional')
_1313 = (_287, _1312, )
_1314 = P('outputs', _261, 'T', 'variadic')
_1315 = (_1314, )
_1316 = {'axis': _33, 'num_outputs': _32}
_1317 = P('split', _174, 'I', 'optional')
_1318 = (_295, _1317, )
_1319 = (_287, _1317, )
_1320 = frozenset(['sequence(bfloat16)', 'sequence(bool)', 'sequence(complex128)', 'sequence(complex64)', 'sequence(float16)', 'sequence(float32)', 'sequence(float64)', 'sequence(int16)', 'sequence(int32)', 'sequence(int64)', 'sequence(int8)', 'sequence(string)', 'sequence(uint16)', 'sequence(uint32)', 'sequence(uint64)', 'sequence(uint8)'])
_1321 = P('output_sequence', _1320, 'S', 'single')
_1322 = (_1321, )
_1323 = P('squeezed', _294, 'T', 'single')
_1324 = (_1323, )
_1325 = (_550, _1107, )
_1326 = P('squeezed', _261, 'T', 'single')
_1327 = (_1326, )
_1328 = (_968, _1107, )
_1329 = P('squeezed', _331, 'T', 'single')
_1330 = (_1329, )
_1331 = (_971, _1107, )
_1332 = P('squeezed', _334, 'T', 'single')
_1333 = (_1332, )
_1334 = (_974, _1107, )
_1335 = P('squeezed', _337, 'T', 'single')
_1336 = (_1335, )
_1337 = (_977, _1107, )
_1338 = P('squeezed', _340, 'T', 'single')
_1339 = (_1338, )
_1340 = P('X', _1129, 'T', 'single')
_1341 = P('Y', _1129, 'T', 'single')
_1342 = (_1340, _1341, )
_1343 = P('Z', _1129, 'T', 'single')
_1344 = (_1343, )
_1345 = P('X', _1129, '', 'single')
_1346 = (_1345, )
_1347 = P('Y', _1129, '', 'single')
_1348 = (_1347, )
_1349 = A('string', False, False, 'NONE')
_1350 = {'case_change_action': _1349, 'is_case_sensitive': _33, 'locale': _325, 'stopwords': _326}
_1351 = P('Y', _1129, 'T2', 'single')
_1352 = P('Z', _56, 'T3', 'single')
_1353 = (_1351, _1352, )
_1354 = {'delimiter': _325, 'maxsplit': _32}
_1355 = P('sum', _0, 'T', 'single')
_1356 = (_1355, )
_1357 = P('sum', _22, 'T', 'single')
_1358 = (_1357, )
_1359 = P('past_cache', _337, 'T', 'single')
_1360 = P('update', _337, 'T', 'single')
_1361 = P('write_indices', _56, '', 'optional')
_1362 = (_1359, _1360, _1361, )
_1363 = P('present_cache', _337, 'T', 'single')
_1364 = (_1363, )
_1365 = A('int', False, False, -2)
_1366 = {'axis': _1365, 'mode': _586}
_1367 = frozenset(['int32', 'int64', 'string'])
_1368 = P('X', _1367, 'T', 'single')
_1369 = (_1368, )
_1370 = P('Y', _255, 'T1', 'single')
_1371 = (_1370, )
_1372 = {'max_gram_length': _151, 'max_skip_count': _151, 'min_gram_length': _151, 'mode': _159, 'ngram_counts': _98, 'ngram_indexes': _98, 'pool_int64s': _5, 'pool_strings': _326, 'weights': _324}
_1373 = P('tiles', _0, 'T', 'single')
_1374 = P('axis', _0, 'T', 'single')
_1375 = (_18, _1373, _1374, )
_1376 = P('repeats', _56, 'T1', 'single')
_1377 = (_295, _1376, )
_1378 = (_287, _1376, )
_1379 = P('Values', _0, 'T', 'single')
_1380 = P('Indices', _56, 'I', 'single')
_1381 = (_1379, _1380, )
_1382 = {'axis': _95, 'k': _151}
_1383 = P('K', _56, '', 'single')
_1384 = (_1, _1383, )
_1385 = (_8, _1383, )
_1386 = P('Values', _7, 'T', 'single')
_1387 = (_1386, _1380, )
_1388 = {'axis': _95, 'largest': _73, 'sorted': _73}
_1389 = (_14, _1383, )
_1390 = P('Values', _13, 'T', 'single')
_1391 = (_1390, _1380, )
_1392 = P('transposed', _294, 'T', 'single')
_1393 = (_1392, )
_1394 = {'perm': _5}
_1395 = P('transposed', _261, 'T', 'single')
_1396 = (_1395, )
_1397 = P('transposed', _331, 'T', 'single')
_1398 = (_1397, )
_1399 = P('transposed', _334, 'T', 'single')
_1400 = (_1399, )
_1401 = P('transposed', _337, 'T', 'single')
_1402 = (_1401, )
_1403 = P('transposed', _340, 'T', 'single')
_1404 = (_1403, )
_1405 = P('k', _56, '', 'optional')
_1406 = (_287, _1405, )
_1407 = {'upper': _73}
_1408 = P('indices', _56, '', 'optional')
_1409 = P('inverse_indices', _56, '', 'optional')
_1410 = P('counts', _56, '', 'optional')
_1411 = (_1161, _1408, _1409, _1410, )
_1412 = {'axis': _32, 'sorted': _73}
_1413 = (_1181, _1408, _1409, _1410, )
_1414 = P('X', _954, 'TStorage', 'single')
_1415 = P('count', _56, '', 'single')
_1416 = (_1414, _1415, )
_1417 = P('Y', _447, 'T', 'single')
_1418 = (_1417, )
_1419 = {'axis': _95, 'bits': _32, 'group_size': _32, 'radix': _32}
_1420 = P('expanded', _294, 'T', 'single')
_1421 = (_1420, )
_1422 = {'axes': _98}
_1423 = P('axes', _56, '', 'single')
_1424 = (_550, _1423, )
_1425 = P('expanded', _261, 'T', 'single')
_1426 = (_1425, )
_1427 = (_968, _1423, )
_1428 = P('expanded', _331, 'T', 'single')
_1429 = (_1428, )
_1430 = (_971, _1423, )
_1431 = P('expanded', _334, 'T', 'single')
_1432 = (_1431, )
_1433 = (_974, _1423, )
_1434 = P('expanded', _337, 'T', 'single')
_1435 = (_1434, )
_1436 = (_977, _1423, )
_1437 = P('expanded', _340, 'T', 'single')
_1438 = (_1437, )
_1439 = frozenset(['bool', 'float16', 'float32', 'float64', 'int32', 'int64'])
_1440 = P('X', _1439, 'T', 'single')
_1441 = (_1440, )
_1442 = P('Y', _1439, 'T', 'single')
_1443 = (_1442, )
_1444 = A('float', False, True, None)
_1445 = {'height_scale': _1444, 'mode': _1163, 'width_scale': _1444}
_1446 = A('float', True, True, None)
_1447 = {'mode': _1163, 'scales': _1446}
_1448 = P('condition', _63, 'B', 'single')
_1449 = (_1448, _893, _1161, )
_1450 = (_1448, _897, _1181, )
_1451 = frozenset(['float32', 'float64', 'int32', 'int64', 'string'])
_1452 = P('X', _1451, 'T', 'single')
_1453 = (_1452, _895, )
_1454 = P('Z', _1451, 'T', 'single')
_1455 = (_1454, )
_1456 = frozenset(['float32', 'float64', 'int32', 'int64'])
_1457 = P('X', _1456, 'T', 'single')
_1458 = (_1457, )
_1459 = P('Y', _1456, 'T', 'single')
_1460 = (_1459, )
_1461 = {'threshold': _54}
_1462 = frozenset(['map(int64,float32)', 'map(int64,string)'])
_1463 = P('X', _1462, 'T1', 'single')
_1464 = (_1463, )
_1465 = frozenset(['float32', 'int64', 'string'])
_1466 = P('Y', _1465, 'T2', 'single')
_1467 = (_1466, )
_1468 = A('string', False, False, 'TO_FLOAT')
_1469 = A('string', False, False, 'DENSE')
_1470 = {'cast_to': _1468, 'map_form': _1469, 'max_map': _73}
_1471 = frozenset(['int64', 'string'])
_1472 = P('X', _1471, 'T1', 'single')
_1473 = (_1472, )
_1474 = P('Y', _1471, 'T2', 'single')
_1475 = (_1474, )
_1476 = A('string', False, False, '_Unused')
_1477 = {'cats_int64s': _5, 'cats_strings': _326, 'default_int64': _95, 'default_string': _1476}
_1478 = frozenset(['map(int64,float32)', 'map(int64,float64)', 'map(int64,string)', 'map(string,float32)', 'map(string,float64)', 'map(string,int64)'])
_1479 = P('X', _1478, 'T1', 'single')
_1480 = (_1479, )
_1481 = frozenset(['float32', 'float64', 'int64', 'string'])
_1482 = P('Y', _1481, 'T2', 'single')
_1483 = (_1482, )
_1484 = {'int64_vocabulary': _5, 'string_vocabulary': _326}
_1485 = P('X', _1456, 'T1', 'variadic')
_1486 = (_1485, )
_1487 = P('Y', _255, '', 'single')
_1488 = (_1487, )
_1489 = {'inputdimensions': _5}
_1490 = {'imputed_value_floats': _324, 'imputed_value_int64s': _5, 'replaced_value_float': _54, 'replaced_value_int64': _33}
_1491 = {'classes_strings': _326, 'default_int64': _95, 'default_string': _1476}
_1492 = P('X', _1465, 'T1', 'single')
_1493 = (_1492, )
_1494 = A('float', False, False, -0.0)
_1495 = {'default_float': _1494, 'default_int64': _95, 'default_string': _1476, 'keys_floats': _324, 'keys_int64s': _5, 'keys_strings': _326, 'values_floats': _324, 'values_int64s': _5, 'values_strings': _326}
_1496 = frozenset(['float32', 'float64', 'int16', 'int32', 'int64', 'string'])
_1497 = P('X', _1496, 'T1', 'single')
_1498 = (_1497, )
_1499 = P('Y', _1496, 'T2', 'single')
_1500 = (_1499, )
_1501 = {'default_float': _1494, 'default_int64': _95, 'default_string': _1476, 'default_tensor': _322, 'keys_floats': _324, 'keys_int64s': _5, 'keys_strings': _326, 'keys_tensor': _322, 'values_floats': _324, 'values_int64s': _5, 'values_strings': _326, 'values_tensor': _322}
_1502 = P('X', _1456, 'T1', 'single')
_1503 = (_1502, )
_1504 = P('Z', _255, '', 'single')
_1505 = (_1474, _1504, )
_1506 = {'classlabels_ints': _5, 'classlabels_strings': _326, 'coefficients': _1446, 'intercepts': _324, 'multi_class': _33, 'post_transform': _1349}
_1507 = {'coefficients': _324, 'intercepts': _324, 'post_transform': _1349, 'targets': _73}
_1508 = A('string', False, False, 'MAX')
_1509 = {'norm': _1508}
_1510 = (_1452, )
_1511 = {'cats_int64s': _5, 'cats_strings': _326, 'zeros': _73}
_1512 = A('string', False, False, 'LINEAR')
_1513 = {'classlabels_ints': _5, 'classlabels_strings': _326, 'coefficients': _324, 'kernel_params': _324, 'kernel_type': _1512, 'post_transform': _1349, 'prob_a': _324, 'prob_b': _324, 'rho': _324, 'support_vectors': _324, 'vectors_per_class': _5}
_1514 = {'coefficients': _324, 'kernel_params': _324, 'kernel_type': _1512, 'n_supports': _33, 'one_class': _33, 'post_transform': _1349, 'rho': _324, 'support_vectors': _324}
_1515 = {'offset': _324, 'scale': _324}
_1516 = {'aggregate_function': _73, 'leaf_targetids': _98, 'leaf_weights': _320, 'membership_values': _322, 'n_targets': _32, 'nodes_falseleafs': _98, 'nodes_falsenodeids': _98, 'nodes_featureids': _98, 'nodes_hitrates': _322, 'nodes_missing_value_tracks_true': _5, 'nodes_modes': _320, 'nodes_splits': _320, 'nodes_trueleafs': _98, 'nodes_truenodeids': _98, 'post_transform': _33, 'tree_roots': _98}
_1517 = {'base_values': _324, 'class_ids': _5, 'class_nodeids': _5, 'class_treeids': _5, 'class_weights': _324, 'classlabels_int64s': _5, 'classlabels_strings': _326, 'nodes_falsenodeids': _5, 'nodes_featureids': _5, 'nodes_hitrates': _324, 'nodes_missing_value_tracks_true': _5, 'nodes_modes': _326, 'nodes_nodeids': _5, 'nodes_treeids': _5, 'nodes_truenodeids': _5, 'nodes_values': _324, 'post_transform': _1349}
_1518 = {'base_values': _324, 'base_values_as_tensor': _322, 'class_ids': _5, 'class_nodeids': _5, 'class_treeids': _5, 'class_weights': _324, 'class_weights_as_tensor': _322, 'classlabels_int64s': _5, 'classlabels_strings': _326, 'nodes_falsenodeids': _5, 'nodes_featureids': _5, 'nodes_hitrates': _324, 'nodes_hitrates_as_tensor': _322, 'nodes_missing_value_tracks_true': _5, 'nodes_modes': _326, 'nodes_nodeids': _5, 'nodes_treeids': _5, 'nodes_truenodeids': _5, 'nodes_values': _324, 'nodes_values_as_tensor': _322, 'post_transform': _1349}
_1519 = A('string', False, False, 'SUM')
_1520 = {'aggregate_function': _1519, 'base_values': _324, 'n_targets': _32, 'nodes_falsenodeids': _5, 'nodes_featureids': _5, 'nodes_hitrates': _324, 'nodes_missing_value_tracks_true': _5, 'nodes_modes': _326, 'nodes_nodeids': _5, 'nodes_treeids': _5, 'nodes_truenodeids': _5, 'nodes_values': _324, 'post_transform': _1349, 'target_ids': _5, 'target_nodeids': _5, 'target_treeids': _5, 'target_weights': _324}
_1521 = {'aggregate_function': _1519, 'base_values': _324, 'base_values_as_tensor': _322, 'n_targets': _32, 'nodes_falsenodeids': _5, 'nodes_featureids': _5, 'nodes_hitrates': _324, 'nodes_hitrates_as_tensor': _322, 'nodes_missing_value_tracks_true': _5, 'nodes_modes': _326, 'nodes_nodeids': _5, 'nodes_treeids': _5, 'nodes_truenodeids': _5, 'nodes_values': _324, 'nodes_values_as_tensor': _322, 'post_transform': _1349, 'target_ids': _5, 'target_nodeids': _5, 'target_treeids': _5, 'target_weights': _324, 'target_weights_as_tensor': _322}
_1522 = P('X', _255, '', 'single')
_1523 = (_1522, )
_1524 = frozenset(['sequence(map(int64,float32))', 'sequence(map(string,float32))'])
_1525 = P('Z', _1524, 'T', 'single')
_1526 = (_1525, )
_1527 = {'classlabels_int64s': _5, 'classlabels_strings': _326}
_1528 = P('V', _22, 'T1', 'single')
_1529 = (_79, _80, _1528, )
_1530 = A('graph', False, False, None)
_1531 = {'prob_mod': _1530, 'scale': _91, 'score_mod': _1530, 'softmax_precision': _32}
_1532 = P('R', _682, 'T1', 'single')
_1533 = P('T', _56, 'T2', 'single')
_1534 = P('inputs', _682, '', 'variadic')
_1535 = (_1532, _1533, _1534, )
_1536 = P('outputs', _682, '', 'variadic')
_1537 = (_1536, )
_1538 = A('float', False, False, 9.999999974752427e-07)
_1539 = {'decay_factor': _54, 'epsilon': _1538, 'norm_coefficient': _54}
_1540 = A('float', False, False, 0.9990000128746033)
_1541 = {'alpha': _117, 'beta': _1540, 'epsilon': _1538, 'norm_coefficient': _54, 'norm_coefficient_post': _54}
_1542 = P('Inputs', _294, '', 'variadic')
_1543 = (_1542, )
_1544 = P('Outputs', _0, '', 'variadic')
_1545 = (_1544, )
_1546 = A('string', True, True, None)
_1547 = {'xs': _1546, 'y': _159, 'zs': _326}
_1548 = {'alpha': _1444, 'beta': _1444, 'mode': _159, 'norm_coefficient': _1444}
NEWEST_OPSETS = {'': 29, 'ai.onnx.ml': 5, 'ai.onnx.preview': 1, 'ai.onnx.preview.training': 1, 'ai.onnx.training': 1}
SIGNATURES: dict[tuple[str, str], tuple[S, ...]] = {
    ('', 'Abs'): (S(1, _2, _4, _6, (1, 1), (1, 1), False, False), S(6, _9, _11, _12, (1, 1), (1, 1), False, False), S(13, _15, _17, _12, (1, 1), (1, 1), False, False), ),
    ('', 'Acos'): (S(7, _19, _21, _12, (1, 1), (1, 1), False, False), S(22, _24, _26, _12, (1, 1), (1, 1), False, False), ),
    ('', 'Acosh'): (S(9, _19, _21, _12, (1, 1), (1, 1), False, False), S(22, _24, _26, _12, (1, 1), (1, 1), False, False), ),
    ('', 'Add'): (S(1, _29, _31, _34, (2, 2), (1, 1), False, False), S(6, _38, _40, _41, (2, 2), (1, 1), False, False), S(7, _38, _40, _12, (2, 2), (1, 1), False, False), S(13, _45, _47, _12, (2, 2), (1, 1), False, False), S(14, _50, _52, _12, (2, 2), (1, 1), False, False), ),
    ('', 'Affine'): (S(1, _2, _4, _55, (1, 1), (1, 1), False, True), S(10, _2, _4, _55, (1, 1), (1, 1), True, True), ),
    ('', 'AffineGrid'): (S(20, _59, _61, _62, (2, 2), (1, 1), False, False), ),
    ('', 'And'): (S(1, _66, _68, _41, (2, 2), (1, 1), False, False), S(7, _66, _68, _12, (2, 2), (1, 1), False, False), ),
    ('', 'ArgMax'): (S(1, _70, _72, _74, (1, 1), (1, 1), False, False), S(11, _70, _72, _74, (1, 1), (1, 1), False, False), S(12, _70, _72, _75, (1, 1), (1, 1), False, False), S(13, _77, _72, _75, (1, 1), (1, 1), False, False), ),
    ('', 'ArgMin'): (S(1, _70, _72, _74, (1, 1), (1, 1), False, False), S(11, _70, _72, _74, (1, 1), (1, 1), False, False), S(12, _70, _72, _75, (1, 1), (1, 1), False, False), S(13, _77, _72, _75, (1, 1), (1, 1), False, False), ),
    ('', 'Asin'): (S(7, _19, _21, _12, (1, 1), (1, 1), False, False), S(22, _24, _26, _12, (1, 1), (1, 1), False, False), ),
    ('', 'Asinh'): (S(9, _19, _21, _12, (1, 1), (1, 1), False, False), S(22, _24, _26, _12, (1, 1), (1, 1), False, False), ),
    ('', 'Atan'): (S(7, _19, _21, _12, (1, 1), (1, 1), False, False), S(22, _24, _26, _12, (1, 1), (1, 1), False, False), ),
    ('', 'Atanh'): (S(9, _19, _21, _12, (1, 1), (1, 1), False, False), S(22, _24, _26, _12, (1, 1), (1, 1), False, False), ),
    ('', 'Attention'): (S(23, _85, _90, _92, (3, 6), (1, 4), False, False), S(24, _94, _90, _92, (3, 7), (1, 4), False, False), S(25, _94, _90, _96, (3, 7), (1, 4), False, False), ),
    ('', 'AveragePool'): (S(1, _2, _4, _99, (1, 1), (1, 1), False, False), S(7, _2, _4, _100, (1, 1), (1, 1), False, False), S(10, _2, _4, _101, (1, 1), (1, 1), False, False), S(11, _2, _4, _101, (1, 1), (1, 1), False, False), S(19, _2, _4, _102, (1, 1), (1, 1), False, False), S(22, _104, _106, _102, (1, 1), (1, 1), False, False), ),
    ('', 'BatchNormalization'): (S(1, _110, _115, _118, (5, 5), (1, 5), False, False), S(6, _110, _115, _119, (5, 5), (1, 5), False, False), S(7, _110, _115, _120, (5, 5), (1, 5), False, False), S(9, _110, _115, _121, (5, 5), (1, 5), False, False), S(14, _126, _129, _130, (5, 5), (1, 3), False, False), S(15, _135, _138, _130, (5, 5), (1, 3), False, False), ),
    ('', 'Bernoulli'): (S(15, _140, _142, _143, (1, 1), (1, 1), False, False), S(22, _145, _142, _143, (1, 1), (1, 1), False, False), ),
    ('', 'BitCast'): (S(26, _148, _150, _152, (1, 1), (1, 1), False, False), ),
    ('', 'BitShift'): (S(11, _156, _158, _160, (2, 2), (1, 1), False, False), S(28, _164, _166, _160, (2, 2), (1, 1), False, False), ),
    ('', 'BitwiseAnd'): (S(18, _169, _171, _12, (2, 2), (1, 1), False, False), ),
    ('', 'BitwiseNot'): (S(18, _172, _173, _12, (1, 1), (1, 1), False, False), ),
    ('', 'BitwiseOr'): (S(18, _169, _171, _12, (2, 2), (1, 1), False, False), ),
    ('', 'BitwiseXor'): (S(18, _169, _171, _12, (2, 2), (1, 1), False, False), ),
    ('', 'BlackmanWindow'): (S(17, _176, _178, _179, (1, 1), (1, 1), False, False), ),
    ('', 'Cast'): (S(1, _182, _184, _185, (1, 1), (1, 1), False, False), S(6, _182, _184, _152, (1, 1), (1, 1), False, False), S(9, _188, _190, _152, (1, 1), (1, 1), False, False), S(13, _193, _195, _152, (1, 1), (1, 1), False, False), S(19, _198, _200, _201, (1, 1), (1, 1), False, False), S(21, _204, _206, _201, (1, 1), (1, 1), False, False), S(23, _209, _211, _201, (1, 1), (1, 1), False, False), S(24, _214, _216, _218, (1, 1), (1, 1), False, False), S(25, _221, _223, _218, (1, 1), (1, 1), False, False), S(28, _226, _228, _218, (1, 1), (1, 1), False, False), ),
    ('', 'CastLike'): (S(15, _230, _195, _12, (2, 2), (1, 1), False, False), S(19, _232, _200, _233, (2, 2), (1, 1), False, False), S(21, _235, _206, _233, (2, 2), (1, 1), False, False), S(23, _237, _211, _233, (2, 2), (1, 1), False, False), S(24, _239, _216, _240, (2, 2), (1, 1), False, False), S(25, _242, _223, _240, (2, 2), (1, 1), False, False), ),
    ('', 'CausalConvWithState'): (S(27, _248, _251, _253, (2, 4), (2, 2), False, False), S(29, _248, _251, _254, (2, 4), (2, 2), False, False), ),
    ('', 'Ceil'): (S(1, _2, _4, _6, (1, 1), (1, 1), False, False), S(6, _2, _4, _12, (1, 1), (1, 1), False, False), S(13, _104, _106, _12, (1, 1), (1, 1), False, False), ),
    ('', 'Celu'): (S(12, _257, _259, _260, (1, 1), (1, 1), False, False), S(28, _104, _106, _260, (1, 1), (1, 1), False, False), ),
    ('', 'CenterCropPad'): (S(18, _264, _266, _267, (2, 2), (1, 1), False, False), ),
    ('', 'Clip'): (S(1, _19, _21, _268, (1, 1), (1, 1), False, False), S(6, _19, _21, _271, (1, 1), (1, 1), False, False), S(11, _274, _21, _12, (1, 3), (1, 1), False, False), S(12, _278, _280, _12, (1, 3), (1, 1), False, False), S(13, _284, _286, _12, (1, 3), (1, 1), False, False), ),
    ('', 'Col2Im'): (S(18, _290, _292, _293, (3, 3), (1, 1), False, False), ),
    ('', 'Compress'): (S(9, _297, _299, _300, (2, 2), (1, 1), False, False), S(11, _297, _299, _300, (2, 2), (1, 1), False, False), S(28, _301, _292, _300, (2, 2), (1, 1), False, False), ),
    ('', 'Concat'): (S(1, _303, _305, _300, (1, 2147483647), (1, 1), False, False), S(4, _307, _309, _310, (1, 2147483647), (1, 1), False, False), S(11, _307, _309, _310, (1, 2147483647), (1, 1), False, False), S(13, _312, _314, _310, (1, 2147483647), (1, 1), False, False), ),
    ('', 'ConcatFromSequence'): (S(11, _317, _309, _318, (1, 1), (1, 1), False, False), ),
    ('', 'Constant'): (S(1, _319, _21, _321, (0, 0), (1, 1), False, False), S(9, _319, _299, _321, (0, 0), (1, 1), False, False), S(11, _319, _299, _323, (0, 0), (1, 1), False, False), S(12, _319, _299, _327, (0, 0), (1, 1), False, False), S(13, _319, _292, _327, (0, 0), (1, 1), False, False), S(19, _319, _330, _327, (0, 0), (1, 1), False, False), S(21, _319, _333, _327, (0, 0), (1, 1), False, False), S(23, _319, _336, _327, (0, 0), (1, 1), False, False), S(24, _319, _339, _327, (0, 0), (1, 1), False, False), S(25, _319, _342, _327, (0, 0), (1, 1), False, False), ),
    ('', 'ConstantOfShape'): (S(9, _344, _184, _345, (1, 1), (1, 1), False, False), S(20, _344, _348, _345, (1, 1), (1, 1), False, False), S(21, _344, _351, _345, (1, 1), (1, 1), False, False), S(23, _344, _354, _345, (1, 1), (1, 1), False, False), S(24, _344, _357, _345, (1, 1), (1, 1), False, False), S(25, _344, _360, _345, (1, 1), (1, 1), False, False), ),
    ('', 'Conv'): (S(1, _363, _4, _364, (2, 3), (1, 1), False, False), S(11, _363, _4, _364, (2, 3), (1, 1), False, False), S(22, _367, _106, _364, (2, 3), (1, 1), False, False), ),
    ('', 'ConvInteger'): (S(10, _373, _376, _364, (2, 4), (1, 1), False, False), ),
    ('', 'ConvTranspose'): (S(1, _363, _4, _377, (2, 3), (1, 1), False, False), S(11, _363, _4, _377, (2, 3), (1, 1), False, False), S(22, _367, _106, _377, (2, 3), (1, 1), False, False), ),
    ('', 'Cos'): (S(7, _19, _21, _12, (1, 1), (1, 1), False, False), S(22, _24, _26, _12, (1, 1), (1, 1), False, False), ),
    ('', 'Cosh'): (S(9, _19, _21, _12, (1, 1), (1, 1), False, False), S(22, _24, _26, _12, (1, 1), (1, 1), False, False), ),
    ('', 'CumProd'): (S(26, _380, _382, _383, (2, 2), (1, 1), False, False), ),
    ('', 'CumSum'): (S(11, _386, _388, _383, (2, 2), (1, 1), False, False), S(14, _380, _382, _383, (2, 2), (1, 1), False, False), ),
    ('', 'DFT'): (S(17, _390, _392, _393, (1, 2), (1, 1), False, False), S(20, _395, _392, _396, (1, 3), (1, 1), False, False), ),
    ('', 'DeformConv'): (S(19, _399, _4, _400, (3, 5), (1, 1), False, False), S(22, _403, _106, _400, (3, 5), (1, 1), False, False), ),
    ('', 'DepthToSpace'): (S(1, _404, _299, _405, (1, 1), (1, 1), False, False), S(11, _404, _299, _407, (1, 1), (1, 1), False, False), S(13, _408, _292, _407, (1, 1), (1, 1), False, False), S(28, _408, _292, _407, (1, 1), (1, 1), False, False), ),
    ('', 'DequantizeLinear'): (S(10, _413, _415, _12, (2, 3), (1, 1), False, False), S(13, _413, _415, _416, (2, 3), (1, 1), False, False), S(19, _421, _423, _416, (2, 3), (1, 1), False, False), S(21, _427, _423, _428, (2, 3), (1, 1), False, False), S(23, _432, _434, _435, (2, 3), (1, 1), False, False), S(24, _438, _434, _435, (2, 3), (1, 1), False, False), S(25, _442, _434, _435, (2, 3), (1, 1), False, False), S(28, _446, _434, _435, (2, 3), (1, 1), False, False), ),
    ('', 'DequantizePacked'): (S(29, _449, _451, _452, (1, 1), (1, 1), False, False), ),
    ('', 'Det'): (S(11, _2, _4, _12, (1, 1), (1, 1), False, False), S(22, _104, _106, _12, (1, 1), (1, 1), False, False), ),
    ('', 'Div'): (S(1, _29, _31, _34, (2, 2), (1, 1), False, False), S(6, _38, _40, _41, (2, 2), (1, 1), False, False), S(7, _38, _40, _12, (2, 2), (1, 1), False, False), S(13, _45, _47, _12, (2, 2), (1, 1), False, False), S(14, _50, _52, _12, (2, 2), (1, 1), False, False), ),
    ('', 'Dropout'): (S(1, _454, _455, _457, (1, 1), (1, 2), False, False), S(6, _454, _455, _458, (1, 1), (1, 2), False, False), S(7, _454, _455, _459, (1, 1), (1, 2), False, False), S(10, _454, _461, _459, (1, 1), (1, 2), False, False), S(12, _464, _466, _467, (1, 3), (1, 2), False, False), S(13, _469, _470, _467, (1, 3), (1, 2), False, False), S(22, _474, _476, _467, (1, 3), (1, 2), False, False), ),
    ('', 'DynamicQuantizeLinear'): (S(11, _478, _482, _12, (1, 1), (3, 3), False, False), ),
    ('', 'DynamicSlice'): (S(1, _487, _299, _12, (3, 4), (1, 1), False, True), S(10, _487, _299, _12, (3, 4), (1, 1), True, True), ),
    ('', 'Einsum'): (S(12, _489, _491, _492, (1, 2147483647), (1, 1), False, False), S(28, _494, _496, _492, (1, 2147483647), (1, 1), False, False), ),
    ('', 'Elu'): (S(1, _2, _4, _497, (1, 1), (1, 1), False, False), S(6, _2, _4, _260, (1, 1), (1, 1), False, False), S(22, _104, _106, _260, (1, 1), (1, 1), False, False), ),
    ('', 'Equal'): (S(1, _501, _68, _41, (2, 2), (1, 1), False, False), S(7, _501, _68, _12, (2, 2), (1, 1), False, False), S(11, _504, _68, _12, (2, 2), (1, 1), False, False), S(13, _507, _68, _12, (2, 2), (1, 1), False, False), S(19, _510, _68, _12, (2, 2), (1, 1), False, False), ),
    ('', 'Erf'): (S(9, _511, _280, _12, (1, 1), (1, 1), False, False), S(13, _24, _26, _12, (1, 1), (1, 1), False, False), ),
    ('', 'Exp'): (S(1, _19, _21, _6, (1, 1), (1, 1), False, False), S(6, _19, _21, _12, (1, 1), (1, 1), False, False), S(13, _24, _26, _12, (1, 1), (1, 1), False, False), ),
    ('', 'Expand'): (S(8, _513, _299, _12, (2, 2), (1, 1), False, False), S(13, _514, _292, _12, (2, 2), (1, 1), False, False), ),
    ('', 'Expm1'): (S(29, _24, _26, _12, (1, 1), (1, 1), False, False), ),
    ('', 'EyeLike'): (S(9, _182, _184, _515, (1, 1), (1, 1), False, False), S(22, _517, _142, _515, (1, 1), (1, 1), False, False), ),
    ('', 'Flatten'): (S(1, _19, _21, _416, (1, 1), (1, 1), False, False), S(9, _404, _299, _416, (1, 1), (1, 1), False, False), S(11, _404, _299, _416, (1, 1), (1, 1), False, False), S(13, _408, _292, _416, (1, 1), (1, 1), False, False), S(21, _519, _333, _416, (1, 1), (1, 1), False, False), S(23, _521, _336, _416, (1, 1), (1, 1), False, False), S(24, _523, _339, _416, (1, 1), (1, 1), False, False), S(25, _525, _342, _416, (1, 1), (1, 1), False, False), ),
    ('', 'Floor'): (S(1, _2, _4, _6, (1, 1), (1, 1), False, False), S(6, _2, _4, _12, (1, 1), (1, 1), False, False), S(13, _104, _106, _12, (1, 1), (1, 1), False, False), ),
    ('', 'GRU'): (S(1, _529, _532, _534, (3, 6), (2, 2), False, False), S(3, _529, _536, _538, (3, 6), (0, 2), False, False), S(7, _529, _536, _539, (3, 6), (0, 2), False, False), S(14, _529, _536, _540, (3, 6), (0, 2), False, False), S(22, _543, _546, _540, (3, 6), (0, 2), False, False), ),
    ('', 'Gather'): (S(1, _548, _299, _549, (2, 2), (1, 1), False, False), S(11, _548, _299, _549, (2, 2), (1, 1), False, False), S(13, _551, _292, _549, (2, 2), (1, 1), False, False), ),
    ('', 'GatherElements'): (S(11, _548, _299, _549, (2, 2), (1, 1), False, False), S(13, _551, _292, _549, (2, 2), (1, 1), False, False), ),
    ('', 'GatherND'): (S(11, _553, _299, _12, (2, 2), (1, 1), False, False), S(12, _553, _299, _554, (2, 2), (1, 1), False, False), S(13, _555, _292, _554, (2, 2), (1, 1), False, False), S(29, _551, _292, _554, (2, 2), (1, 1), False, False), ),
    ('', 'GeGLU'): (S(29, _557, _106, _558, (2, 2), (1, 1), False, False), ),
    ('', 'Gelu'): (S(20, _104, _106, _558, (1, 1), (1, 1), False, False), ),
    ('', 'Gemm'): (S(1, _559, _4, _560, (3, 3), (1, 1), False, False), S(6, _559, _4, _560, (3, 3), (1, 1), False, False), S(7, _559, _4, _561, (3, 3), (1, 1), False, False), S(9, _562, _564, _561, (3, 3), (1, 1), False, False), S(11, _566, _564, _561, (2, 3), (1, 1), False, False), S(13, _568, _570, _561, (2, 3), (1, 1), False, False), S(29, _568, _570, _561, (2, 3), (1, 1), False, False), ),
    ('', 'GlobalAveragePool'): (S(1, _2, _4, _12, (1, 1), (1, 1), False, False), S(22, _104, _106, _12, (1, 1), (1, 1), False, False), ),
    ('', 'GlobalLpPool'): (S(1, _2, _4, _572, (1, 1), (1, 1), False, False), S(2, _2, _4, _574, (1, 1), (1, 1), False, False), S(22, _104, _106, _574, (1, 1), (1, 1), False, False), ),
    ('', 'GlobalMaxPool'): (S(1, _2, _4, _12, (1, 1), (1, 1), False, False), S(22, _104, _106, _12, (1, 1), (1, 1), False, False), ),
    ('', 'Greater'): (S(1, _29, _68, _41, (2, 2), (1, 1), False, False), S(7, _29, _68, _12, (2, 2), (1, 1), False, False), S(9, _577, _68, _12, (2, 2), (1, 1), False, False), S(13, _50, _68, _12, (2, 2), (1, 1), False, False), ),
    ('', 'GreaterOrEqual'): (S(12, _577, _68, _12, (2, 2), (1, 1), False, False), S(16, _50, _68, _12, (2, 2), (1, 1), False, False), ),
    ('', 'GridSample'): (S(16, _580, _582, _585, (2, 2), (1, 1), False, False), S(20, _580, _582, _587, (2, 2), (1, 1), False, False), S(22, _590, _592, _587, (2, 2), (1, 1), False, False), ),
    ('', 'GroupNormalization'): (S(18, _594, _106, _595, (3, 3), (1, 1), False, False), S(21, _594, _106, _596, (3, 3), (1, 1), False, False), ),
    ('', 'GroupedMatMul'): (S(29, _600, _26, _601, (3, 4), (1, 1), False, False), ),
    ('', 'HammingWindow'): (S(17, _176, _178, _179, (1, 1), (1, 1), False, False), S(29, _176, _178, _604, (1, 1), (1, 1), False, False), ),
    ('', 'HannWindow'): (S(17, _176, _178, _179, (1, 1), (1, 1), False, False), ),
    ('', 'HardSigmoid'): (S(1, _2, _4, _606, (1, 1), (1, 1), False, False), S(6, _2, _4, _607, (1, 1), (1, 1), False, False), S(22, _104, _106, _607, (1, 1), (1, 1), False, False), ),
    ('', 'HardSwish'): (S(14, _2, _4, _12, (1, 1), (1, 1), False, False), S(22, _104, _106, _12, (1, 1), (1, 1), False, False), ),
    ('', 'Hardmax'): (S(1, _19, _21, _416, (1, 1), (1, 1), False, False), S(11, _19, _21, _416, (1, 1), (1, 1), False, False), S(13, _24, _26, _608, (1, 1), (1, 1), False, False), ),
    ('', 'Identity'): (S(1, _404, _299, _12, (1, 1), (1, 1), False, False), S(13, _408, _292, _12, (1, 1), (1, 1), False, False), S(14, _611, _613, _12, (1, 1), (1, 1), False, False), S(16, _616, _618, _12, (1, 1), (1, 1), False, False), S(19, _621, _623, _12, (1, 1), (1, 1), False, False), S(21, _626, _628, _12, (1, 1), (1, 1), False, False), S(23, _631, _633, _12, (1, 1), (1, 1), False, False), S(24, _636, _638, _12, (1, 1), (1, 1), False, False), S(25, _641, _643, _12, (1, 1), (1, 1), False, False), ),
    ('', 'If'): (S(1, _645, _647, _649, (1, 1), (1, 2147483647), False, False), S(11, _645, _647, _649, (1, 1), (1, 2147483647), False, False), S(13, _645, _652, _649, (1, 1), (1, 2147483647), False, False), S(16, _645, _655, _649, (1, 1), (1, 2147483647), False, False), S(19, _645, _658, _649, (1, 1), (1, 2147483647), False, False), S(21, _645, _661, _649, (1, 1), (1, 2147483647), False, False), S(23, _645, _664, _649, (1, 1), (1, 2147483647), False, False), S(24, _645, _667, _649, (1, 1), (1, 2147483647), False, False), S(25, _645, _670, _649, (1, 1), (1, 2147483647), False, False), ),
    ('', 'ImageDecoder'): (S(20, _672, _674, _676, (1, 1), (1, 1), False, False), ),
    ('', 'ImageScaler'): (S(1, _19, _21, _677, (1, 1), (1, 1), False, True), S(10, _19, _21, _677, (1, 1), (1, 1), True, True), ),
    ('', 'InstanceNormalization'): (S(1, _678, _21, _679, (3, 3), (1, 1), False, False), S(6, _678, _21, _680, (3, 3), (1, 1), False, False), S(22, _681, _26, _680, (3, 3), (1, 1), False, False), ),
    ('', 'IsInf'): (S(10, _684, _686, _687, (1, 1), (1, 1), False, False), S(20, _689, _686, _687, (1, 1), (1, 1), False, False), ),
    ('', 'IsNaN'): (S(9, _691, _686, _12, (1, 1), (1, 1), False, False), S(13, _693, _686, _12, (1, 1), (1, 1), False, False), S(20, _689, _686, _12, (1, 1), (1, 1), False, False), ),
    ('', 'LRN'): (S(1, _2, _4, _696, (1, 1), (1, 1), False, False), S(13, _104, _106, _696, (1, 1), (1, 1), False, False), ),
    ('', 'LSTM'): (S(1, _699, _701, _702, (3, 8), (0, 3), False, False), S(7, _699, _701, _703, (3, 8), (0, 3), False, False), S(14, _699, _701, _704, (3, 8), (0, 3), False, False), S(22, _707, _709, _704, (3, 8), (0, 3), False, False), ),
    ('', 'LayerNormalization'): (S(1, _712, _716, _717, (2, 3), (1, 3), False, True), S(17, _719, _723, _717, (2, 3), (1, 3), False, False), ),
    ('', 'LeakyRelu'): (S(1, _2, _4, _725, (1, 1), (1, 1), False, False), S(6, _2, _4, _726, (1, 1), (1, 1), False, False), S(16, _104, _106, _726, (1, 1), (1, 1), False, False), ),
    ('', 'Less'): (S(1, _29, _68, _41, (2, 2), (1, 1), False, False), S(7, _29, _68, _12, (2, 2), (1, 1), False, False), S(9, _577, _68, _12, (2, 2), (1, 1), False, False), S(13, _50, _68, _12, (2, 2), (1, 1), False, False), ),
    ('', 'LessOrEqual'): (S(12, _577, _68, _12, (2, 2), (1, 1), False, False), S(16, _50, _68, _12, (2, 2), (1, 1), False, False), ),
    ('', 'LinearAttention'): (S(27, _733, _735, _738, (3, 6), (2, 2), False, False), S(29, _733, _740, _741, (3, 6), (2, 3), False, False), ),
    ('', 'Log'): (S(1, _19, _21, _6, (1, 1), (1, 1), False, False), S(6, _19, _21, _12, (1, 1), (1, 1), False, False), S(13, _24, _26, _12, (1, 1), (1, 1), False, False), ),
    ('', 'Log1p'): (S(29, _24, _26, _12, (1, 1), (1, 1), False, False), ),
    ('', 'LogCumSumExp'): (S(29, _104, _106, _549, (1, 1), (1, 1), False, False), ),
    ('', 'LogSoftmax'): (S(1, _19, _21, _416, (1, 1), (1, 1), False, False), S(11, _19, _21, _416, (1, 1), (1, 1), False, False), S(13, _24, _26, _608, (1, 1), (1, 1), False, False), ),
    ('', 'Loop'): (S(1, _745, _747, _748, (3, 2147483647), (1, 2147483647), False, False), S(11, _745, _747, _748, (2, 2147483647), (1, 2147483647), False, False), S(13, _750, _752, _748, (2, 2147483647), (1, 2147483647), False, False), S(16, _754, _756, _748, (2, 2147483647), (1, 2147483647), False, False), S(19, _758, _760, _748, (2, 2147483647), (1, 2147483647), False, False), S(21, _762, _764, _748, (2, 2147483647), (1, 2147483647), False, False), S(23, _766, _768, _748, (2, 2147483647), (1, 2147483647), False, False), S(24, _770, _772, _748, (2, 2147483647), (1, 2147483647), False, False), S(25, _774, _776, _748, (2, 2147483647), (1, 2147483647), False, False), ),
    ('', 'LpNormalization'): (S(1, _19, _21, _777, (1, 1), (1, 1), False, False), S(22, _24, _26, _777, (1, 1), (1, 1), False, False), ),
    ('', 'LpPool'): (S(1, _2, _4, _778, (1, 1), (1, 1), False, False), S(2, _2, _4, _779, (1, 1), (1, 1), False, False), S(11, _2, _4, _779, (1, 1), (1, 1), False, False), S(18, _2, _4, _780, (1, 1), (1, 1), False, False), S(22, _104, _106, _780, (1, 1), (1, 1), False, False), ),
    ('', 'MatMul'): (S(1, _29, _4, _12, (2, 2), (1, 1), False, False), S(9, _38, _564, _12, (2, 2), (1, 1), False, False), S(13, _45, _570, _12, (2, 2), (1, 1), False, False), ),
    ('', 'MatMulInteger'): (S(10, _785, _787, _12, (2, 4), (1, 1), False, False), ),
    ('', 'Max'): (S(1, _789, _791, _6, (1, 2147483647), (1, 1), False, False), S(6, _789, _791, _12, (1, 2147483647), (1, 1), False, False), S(8, _789, _791, _12, (1, 2147483647), (1, 1), False, False), S(12, _793, _795, _12, (1, 2147483647), (1, 1), False, False), S(13, _797, _799, _12, (1, 2147483647), (1, 1), False, False), ),
    ('', 'MaxPool'): (S(1, _2, _4, _99, (1, 1), (1, 1), False, False), S(8, _2, _801, _802, (1, 1), (1, 2), False, False), S(10, _2, _801, _803, (1, 1), (1, 2), False, False), S(11, _2, _801, _803, (1, 1), (1, 2), False, False), S(12, _806, _808, _803, (1, 1), (1, 2), False, False), S(22, _811, _813, _803, (1, 1), (1, 2), False, False), ),
    ('', 'MaxRoiPool'): (S(1, _815, _4, _816, (2, 2), (1, 1), False, False), S(22, _818, _106, _816, (2, 2), (1, 1), False, False), ),
    ('', 'MaxUnpool'): (S(9, _821, _823, _824, (2, 3), (1, 1), False, False), S(11, _821, _823, _824, (2, 3), (1, 1), False, False), S(22, _825, _392, _824, (2, 3), (1, 1), False, False), ),
    ('', 'Mean'): (S(1, _789, _826, _6, (1, 2147483647), (1, 1), False, False), S(6, _789, _826, _12, (1, 2147483647), (1, 1), False, False), S(8, _789, _826, _12, (1, 2147483647), (1, 1), False, False), S(13, _828, _830, _12, (1, 2147483647), (1, 1), False, False), ),
    ('', 'MeanVarianceNormalization'): (S(1, _19, _21, _831, (1, 1), (1, 1), False, True), S(9, _2, _4, _833, (1, 1), (1, 1), False, False), S(13, _104, _106, _833, (1, 1), (1, 1), False, False), S(29, _104, _106, _835, (1, 1), (1, 1), False, False), ),
    ('', 'MelWeightMatrix'): (S(17, _841, _843, _844, (5, 5), (1, 1), False, False), ),
    ('', 'MemcpyFromHost'): (S(1, _847, _849, _12, (1, 1), (1, 1), False, True), ),
    ('', 'MemcpyToHost'): (S(1, _847, _849, _12, (1, 1), (1, 1), False, True), ),
    ('', 'Min'): (S(1, _789, _851, _6, (1, 2147483647), (1, 1), False, False), S(6, _789, _851, _12, (1, 2147483647), (1, 1), False, False), S(8, _789, _851, _12, (1, 2147483647), (1, 1), False, False), S(12, _793, _853, _12, (1, 2147483647), (1, 1), False, False), S(13, _797, _855, _12, (1, 2147483647), (1, 1), False, False), ),
    ('', 'Mish'): (S(18, _2, _4, _12, (1, 1), (1, 1), False, False), S(22, _104, _106, _12, (1, 1), (1, 1), False, False), ),
    ('', 'Mod'): (S(10, _577, _857, _858, (2, 2), (1, 1), False, False), S(13, _50, _52, _858, (2, 2), (1, 1), False, False), S(28, _50, _52, _858, (2, 2), (1, 1), False, False), ),
    ('', 'Mul'): (S(1, _29, _31, _34, (2, 2), (1, 1), False, False), S(6, _38, _40, _41, (2, 2), (1, 1), False, False), S(7, _38, _40, _12, (2, 2), (1, 1), False, False), S(13, _45, _47, _12, (2, 2), (1, 1), False, False), S(14, _50, _52, _12, (2, 2), (1, 1), False, False), ),
    ('', 'Multinomial'): (S(7, _140, _860, _862, (1, 1), (1, 1), False, False), S(22, _145, _860, _862, (1, 1), (1, 1), False, False), ),
    ('', 'Neg'): (S(1, _2, _4, _6, (1, 1), (1, 1), False, False), S(6, _865, _867, _12, (1, 1), (1, 1), False, False), S(13, _870, _872, _12, (1, 1), (1, 1), False, False), ),
    ('', 'NegativeLogLikelihoodLoss'): (S(12, _875, _877, _879, (2, 3), (1, 1), False, False), S(13, _875, _877, _879, (2, 3), (1, 1), False, False), S(22, _881, _883, _879, (2, 3), (1, 1), False, False), ),
    ('', 'NonMaxSuppression'): (S(10, _889, _891, _892, (2, 5), (1, 1), False, False), S(11, _889, _891, _892, (2, 5), (1, 1), False, False), ),
    ('', 'NonZero'): (S(9, _894, _896, _12, (1, 1), (1, 1), False, False), S(13, _898, _896, _12, (1, 1), (1, 1), False, False), ),
    ('', 'Not'): (S(1, _900, _902, _12, (1, 1), (1, 1), False, False), ),
    ('', 'OneHot'): (S(9, _906, _908, _608, (3, 3), (1, 1), False, False), S(11, _906, _908, _608, (3, 3), (1, 1), False, False), S(28, _910, _912, _608, (3, 3), (1, 1), False, False), ),
    ('', 'Optional'): (S(15, _914, _917, _919, (0, 1), (1, 1), False, False), S(28, _922, _925, _919, (0, 1), (1, 1), False, False), ),
    ('', 'OptionalGetElement'): (S(15, _927, _929, _12, (1, 1), (1, 1), False, False), S(18, _932, _929, _12, (1, 1), (1, 1), False, False), S(28, _935, _937, _12, (1, 1), (1, 1), False, False), ),
    ('', 'OptionalHasElement'): (S(15, _927, _939, _12, (1, 1), (1, 1), False, False), S(18, _941, _939, _12, (0, 1), (1, 1), False, False), S(28, _943, _939, _12, (0, 1), (1, 1), False, False), ),
    ('', 'Or'): (S(1, _66, _68, _41, (2, 2), (1, 1), False, False), S(7, _66, _68, _12, (2, 2), (1, 1), False, False), ),
    ('', 'PRelu'): (S(1, _945, _4, _6, (2, 2), (1, 1), False, False), S(6, _945, _4, _12, (2, 2), (1, 1), False, False), S(7, _945, _4, _12, (2, 2), (1, 1), False, False), S(9, _948, _564, _12, (2, 2), (1, 1), False, False), S(16, _951, _570, _12, (2, 2), (1, 1), False, False), ),
    ('', 'Pack'): (S(29, _953, _956, _957, (1, 1), (1, 1), False, False), ),
    ('', 'Pad'): (S(1, _454, _21, _959, (1, 1), (1, 1), False, False), S(2, _454, _21, _960, (1, 1), (1, 1), False, False), S(11, _963, _280, _964, (2, 3), (1, 1), False, False), S(13, _966, _292, _964, (2, 3), (1, 1), False, False), S(18, _967, _292, _964, (2, 4), (1, 1), False, False), S(19, _967, _292, _964, (2, 4), (1, 1), False, False), S(21, _970, _333, _964, (2, 4), (1, 1), False, False), S(23, _973, _336, _964, (2, 4), (1, 1), False, False), S(24, _976, _339, _964, (2, 4), (1, 1), False, False), S(25, _979, _342, _964, (2, 4), (1, 1), False, False), ),
    ('', 'ParametricSoftplus'): (S(1, _2, _4, _980, (1, 1), (1, 1), False, True), S(10, _2, _4, _980, (1, 1), (1, 1), True, True), ),
    ('', 'Pow'): (S(1, _981, _983, _41, (2, 2), (1, 1), False, False), S(7, _981, _983, _12, (2, 2), (1, 1), False, False), S(12, _987, _989, _12, (2, 2), (1, 1), False, False), S(13, _992, _994, _12, (2, 2), (1, 1), False, False), S(15, _996, _994, _12, (2, 2), (1, 1), False, False), ),
    ('', 'QLinearConv'): (S(10, _1002, _1004, _364, (8, 9), (1, 1), False, False), ),
    ('', 'QLinearMatMul'): (S(10, _1011, _1004, _12, (8, 8), (1, 1), False, False), S(21, _1021, _1023, _12, (8, 8), (1, 1), False, False), ),
    ('', 'QuantizeLinear'): (S(10, _1027, _1029, _12, (2, 3), (1, 1), False, False), S(13, _1027, _1029, _416, (2, 3), (1, 1), False, False), S(19, _1034, _1036, _1037, (2, 3), (1, 1), False, False), S(21, _1040, _1042, _1043, (2, 3), (1, 1), False, False), S(23, _1047, _1049, _1050, (2, 3), (1, 1), False, False), S(24, _1053, _1049, _1050, (2, 3), (1, 1), False, False), S(25, _1056, _1058, _1050, (2, 3), (1, 1), False, False), S(28, _1061, _1063, _1050, (2, 3), (1, 1), False, False), ),
    ('', 'RMSNormalization'): (S(23, _1065, _1066, _717, (2, 2), (1, 1), False, False), ),
    ('', 'RNN'): (S(1, _529, _536, _1068, (3, 6), (0, 2), False, False), S(7, _529, _536, _1069, (3, 6), (0, 2), False, False), S(14, _529, _536, _1070, (3, 6), (0, 2), False, False), S(22, _543, _546, _1070, (3, 6), (0, 2), False, False), ),
    ('', 'RandomNormal'): (S(1, _319, _21, _1071, (0, 0), (1, 1), False, False), S(22, _319, _26, _1071, (0, 0), (1, 1), False, False), ),
    ('', 'RandomNormalLike'): (S(1, _1073, _1075, _1076, (1, 1), (1, 1), False, False), S(22, _1078, _1080, _1076, (1, 1), (1, 1), False, False), ),
    ('', 'RandomUniform'): (S(1, _319, _21, _1081, (0, 0), (1, 1), False, False), S(22, _319, _26, _1081, (0, 0), (1, 1), False, False), ),
    ('', 'RandomUniformLike'): (S(1, _1073, _1075, _1082, (1, 1), (1, 1), False, False), S(22, _1078, _1080, _1082, (1, 1), (1, 1), False, False), ),
    ('', 'Range'): (S(11, _1087, _1089, _12, (3, 3), (1, 1), False, False), S(27, _1094, _1096, _1097, (3, 3), (1, 1), False, False), ),
    ('', 'Reciprocal'): (S(1, _2, _4, _6, (1, 1), (1, 1), False, False), S(6, _2, _4, _12, (1, 1), (1, 1), False, False), S(13, _104, _106, _12, (1, 1), (1, 1), False, False), ),
    ('', 'ReduceL1'): (S(1, _1099, _1101, _1102, (1, 1), (1, 1), False, False), S(11, _1099, _1101, _1102, (1, 1), (1, 1), False, False), S(13, _1104, _1106, _1102, (1, 1), (1, 1), False, False), S(18, _1108, _1106, _1109, (1, 2), (1, 1), False, False), ),
    ('', 'ReduceL2'): (S(1, _1099, _1101, _1102, (1, 1), (1, 1), False, False), S(11, _1099, _1101, _1102, (1, 1), (1, 1), False, False), S(13, _1104, _1106, _1102, (1, 1), (1, 1), False, False), S(18, _1108, _1106, _1109, (1, 2), (1, 1), False, False), ),
    ('', 'ReduceLogSum'): (S(1, _1099, _1101, _1102, (1, 1), (1, 1), False, False), S(11, _1099, _1101, _1102, (1, 1), (1, 1), False, False), S(13, _1104, _1106, _1102, (1, 1), (1, 1), False, False), S(18, _1108, _1106, _1109, (1, 2), (1, 1), False, False), S(28, _1110, _1112, _1109, (1, 2), (1, 1), False, False), ),
    ('', 'ReduceLogSumExp'): (S(1, _1099, _1101, _1102, (1, 1), (1, 1), False, False), S(11, _1099, _1101, _1102, (1, 1), (1, 1), False, False), S(13, _1104, _1106, _1102, (1, 1), (1, 1), False, False), S(18, _1108, _1106, _1109, (1, 2), (1, 1), False, False), S(28, _1110, _1112, _1109, (1, 2), (1, 1), False, False), ),
    ('', 'ReduceMax'): (S(1, _1099, _1101, _1102, (1, 1), (1, 1), False, False), S(11, _1099, _1101, _1102, (1, 1), (1, 1), False, False), S(12, _1115, _1117, _1102, (1, 1), (1, 1), False, False), S(13, _1120, _1122, _1102, (1, 1), (1, 1), False, False), S(18, _1123, _1122, _1109, (1, 2), (1, 1), False, False), S(20, _1126, _1128, _1109, (1, 2), (1, 1), False, False), ),
    ('', 'ReduceMean'): (S(1, _1099, _1101, _1102, (1, 1), (1, 1), False, False), S(11, _1099, _1101, _1102, (1, 1), (1, 1), False, False), S(13, _1104, _1106, _1102, (1, 1), (1, 1), False, False), S(18, _1108, _1106, _1109, (1, 2), (1, 1), False, False), ),
    ('', 'ReduceMin'): (S(1, _1099, _1101, _1102, (1, 1), (1, 1), False, False), S(11, _1099, _1101, _1102, (1, 1), (1, 1), False, False), S(12, _1115, _1117, _1102, (1, 1), (1, 1), False, False), S(13, _1120, _1122, _1102, (1, 1), (1, 1), False, False), S(18, _1123, _1122, _1109, (1, 2), (1, 1), False, False), S(20, _1126, _1128, _1109, (1, 2), (1, 1), False, False), ),
    ('', 'ReduceProd'): (S(1, _1099, _1101, _1102, (1, 1), (1, 1), False, False), S(11, _1099, _1101, _1102, (1, 1), (1, 1), False, False), S(13, _1104, _1106, _1102, (1, 1), (1, 1), False, False), S(18, _1108, _1106, _1109, (1, 2), (1, 1), False, False), ),
    ('', 'ReduceSum'): (S(1, _1099, _1101, _1102, (1, 1), (1, 1), False, False), S(11, _1099, _1101, _1102, (1, 1), (1, 1), False, False), S(13, _1108, _1106, _1109, (1, 2), (1, 1), False, False), ),
    ('', 'ReduceSumSquare'): (S(1, _1099, _1101, _1102, (1, 1), (1, 1), False, False), S(11, _1099, _1101, _1102, (1, 1), (1, 1), False, False), S(13, _1104, _1106, _1102, (1, 1), (1, 1), False, False), S(18, _1108, _1106, _1109, (1, 2), (1, 1), False, False), ),
    ('', 'RegexFullMatch'): (S(20, _1131, _686, _1132, (1, 1), (1, 1), False, False), ),
    ('', 'Relu'): (S(1, _2, _4, _6, (1, 1), (1, 1), False, False), S(6, _2, _4, _12, (1, 1), (1, 1), False, False), S(13, _104, _106, _12, (1, 1), (1, 1), False, False), S(14, _870, _872, _12, (1, 1), (1, 1), False, False), ),
    ('', 'Reshape'): (S(1, _454, _1134, _1135, (1, 1), (1, 1), False, False), S(5, _1136, _1138, _12, (2, 2), (1, 1), False, False), S(13, _1139, _1141, _12, (2, 2), (1, 1), False, False), S(14, _1139, _1141, _1142, (2, 2), (1, 1), False, False), S(19, _1144, _1146, _1142, (2, 2), (1, 1), False, False), S(21, _1147, _1149, _1142, (2, 2), (1, 1), False, False), S(23, _1150, _1152, _1142, (2, 2), (1, 1), False, False), S(24, _1153, _1155, _1142, (2, 2), (1, 1), False, False), S(25, _1156, _1158, _1142, (2, 2), (1, 1), False, False), ),
    ('', 'Resize'): (S(10, _1160, _1162, _1164, (2, 2), (1, 1), False, False), S(11, _1167, _582, _1171, (3, 4), (1, 1), False, False), S(13, _1174, _592, _1171, (1, 4), (1, 1), False, False), S(18, _1174, _592, _1176, (1, 4), (1, 1), False, False), S(19, _1174, _592, _1176, (1, 4), (1, 1), False, False), ),
    ('', 'ReverseSequence'): (S(10, _1178, _1162, _1179, (2, 2), (1, 1), False, False), S(28, _1180, _1182, _1179, (2, 2), (1, 1), False, False), ),
    ('', 'RoiAlign'): (S(10, _1185, _1187, _1189, (3, 3), (1, 1), False, False), S(16, _1185, _1187, _1190, (3, 3), (1, 1), False, False), S(22, _1192, _1193, _1190, (3, 3), (1, 1), False, False), ),
    ('', 'RotaryEmbedding'): (S(23, _1198, _1200, _1201, (3, 4), (1, 1), False, False), ),
    ('', 'Round'): (S(11, _2, _4, _12, (1, 1), (1, 1), False, False), S(22, _104, _106, _12, (1, 1), (1, 1), False, False), ),
    ('', 'STFT'): (S(17, _1206, _392, _1207, (2, 4), (1, 1), False, False), ),
    ('', 'Scale'): (S(1, _19, _21, _1208, (1, 1), (1, 1), False, True), S(10, _19, _21, _1208, (1, 1), (1, 1), True, True), ),
    ('', 'ScaledTanh'): (S(1, _19, _21, _980, (1, 1), (1, 1), False, True), S(10, _19, _21, _980, (1, 1), (1, 1), True, True), ),
    ('', 'Scan'): (S(8, _1211, _1213, _1214, (2, 2147483647), (1, 2147483647), False, False), S(9, _1215, _1213, _1216, (1, 2147483647), (1, 2147483647), False, False), S(11, _1215, _1213, _1216, (1, 2147483647), (1, 2147483647), False, False), S(16, _1218, _1220, _1216, (1, 2147483647), (1, 2147483647), False, False), S(19, _1222, _1224, _1216, (1, 2147483647), (1, 2147483647), False, False), S(21, _1226, _1228, _1216, (1, 2147483647), (1, 2147483647), False, False), S(23, _1230, _1232, _1216, (1, 2147483647), (1, 2147483647), False, False), S(24, _1234, _1236, _1216, (1, 2147483647), (1, 2147483647), False, False), S(25, _1238, _1240, _1216, (1, 2147483647), (1, 2147483647), False, False), ),
    ('', 'Scatter'): (S(9, _1242, _299, _549, (3, 3), (1, 1), False, False), S(11, _1242, _299, _549, (3, 3), (1, 1), True, False), ),
    ('', 'ScatterElements'): (S(11, _1242, _299, _549, (3, 3), (1, 1), False, False), S(13, _1244, _292, _549, (3, 3), (1, 1), False, False), S(16, _1244, _292, _1245, (3, 3), (1, 1), False, False), S(18, _1244, _292, _1245, (3, 3), (1, 1), False, False), S(29, _1244, _292, _1245, (3, 3), (1, 1), False, False), ),
    ('', 'ScatterND'): (S(11, _1246, _299, _12, (3, 3), (1, 1), False, False), S(13, _1247, _292, _12, (3, 3), (1, 1), False, False), S(16, _1247, _292, _1248, (3, 3), (1, 1), False, False), S(18, _1247, _292, _1248, (3, 3), (1, 1), False, False), S(29, _1244, _292, _1248, (3, 3), (1, 1), False, False), ),
    ('', 'Selu'): (S(1, _2, _4, _1251, (1, 1), (1, 1), False, False), S(6, _2, _4, _1254, (1, 1), (1, 1), False, False), S(22, _104, _106, _1254, (1, 1), (1, 1), False, False), ),
    ('', 'SequenceAt'): (S(11, _1256, _1258, _12, (2, 2), (1, 1), False, False), ),
    ('', 'SequenceConstruct'): (S(11, _307, _1260, _12, (1, 2147483647), (1, 1), False, False), ),
    ('', 'SequenceEmpty'): (S(11, _319, _1262, _1263, (0, 0), (1, 1), False, False), ),
    ('', 'SequenceErase'): (S(11, _1265, _1260, _12, (1, 2), (1, 1), False, False), ),
    ('', 'SequenceInsert'): (S(11, _1266, _1260, _12, (2, 3), (1, 1), False, False), ),
    ('', 'SequenceLength'): (S(11, _317, _1268, _12, (1, 1), (1, 1), False, False), ),
    ('', 'SequenceMap'): (S(17, _1270, _1272, _748, (1, 2147483647), (1, 2147483647), False, False), ),
    ('', 'Shape'): (S(1, _1273, _1275, _12, (1, 1), (1, 1), False, False), S(13, _1276, _1275, _12, (1, 1), (1, 1), False, False), S(15, _1276, _1275, _1277, (1, 1), (1, 1), False, False), S(19, _1278, _1275, _1277, (1, 1), (1, 1), False, False), S(21, _1279, _1275, _1277, (1, 1), (1, 1), False, False), S(23, _1280, _1275, _1277, (1, 1), (1, 1), False, False), S(24, _1281, _1275, _1277, (1, 1), (1, 1), False, False), S(25, _1282, _1275, _1277, (1, 1), (1, 1), False, False), ),
    ('', 'Shrink'): (S(9, _511, _280, _1283, (1, 1), (1, 1), False, False), ),
    ('', 'Sigmoid'): (S(1, _2, _4, _6, (1, 1), (1, 1), False, False), S(6, _2, _4, _12, (1, 1), (1, 1), False, False), S(13, _104, _106, _12, (1, 1), (1, 1), False, False), ),
    ('', 'Sign'): (S(9, _511, _280, _12, (1, 1), (1, 1), False, False), S(13, _1284, _286, _12, (1, 1), (1, 1), False, False), ),
    ('', 'SimplifiedLayerNormalization'): (S(1, _1065, _1286, _717, (2, 2), (1, 2), False, True), ),
    ('', 'Sin'): (S(7, _19, _21, _12, (1, 1), (1, 1), False, False), S(22, _24, _26, _12, (1, 1), (1, 1), False, False), ),
    ('', 'Sinh'): (S(9, _19, _21, _12, (1, 1), (1, 1), False, False), S(22, _24, _26, _12, (1, 1), (1, 1), False, False), ),
    ('', 'Size'): (S(1, _1273, _1288, _12, (1, 1), (1, 1), False, False), S(13, _1276, _1288, _12, (1, 1), (1, 1), False, False), S(19, _1278, _1288, _12, (1, 1), (1, 1), False, False), S(21, _1279, _1288, _12, (1, 1), (1, 1), False, False), S(23, _1280, _1288, _12, (1, 1), (1, 1), False, False), S(24, _1281, _1288, _12, (1, 1), (1, 1), False, False), S(25, _1282, _1288, _12, (1, 1), (1, 1), False, False), ),
    ('', 'Slice'): (S(1, _1273, _299, _1289, (1, 1), (1, 1), False, False), S(10, _1291, _299, _12, (3, 5), (1, 1), False, False), S(11, _1291, _299, _12, (3, 5), (1, 1), False, False), S(13, _1292, _292, _12, (3, 5), (1, 1), False, False), ),
    ('', 'Softmax'): (S(1, _19, _21, _416, (1, 1), (1, 1), False, False), S(11, _19, _21, _416, (1, 1), (1, 1), False, False), S(13, _24, _26, _608, (1, 1), (1, 1), False, False), ),
    ('', 'SoftmaxCrossEntropyLoss'): (S(12, _1296, _1298, _879, (2, 3), (1, 2), False, False), S(13, _1301, _1303, _879, (2, 3), (1, 2), False, False), ),
    ('', 'Softplus'): (S(1, _2, _4, _12, (1, 1), (1, 1), False, False), S(22, _104, _106, _12, (1, 1), (1, 1), False, False), ),
    ('', 'Softsign'): (S(1, _19, _21, _12, (1, 1), (1, 1), False, False), S(22, _24, _26, _12, (1, 1), (1, 1), False, False), ),
    ('', 'SpaceToDepth'): (S(1, _404, _299, _405, (1, 1), (1, 1), False, False), S(13, _408, _292, _405, (1, 1), (1, 1), False, False), S(28, _408, _292, _407, (1, 1), (1, 1), False, False), ),
    ('', 'Split'): (S(1, _1305, _1307, _1308, (1, 2), (1, 2147483647), False, False), S(2, _404, _1310, _1311, (1, 1), (1, 2147483647), False, False), S(11, _404, _1310, _1311, (1, 1), (1, 2147483647), False, False), S(13, _1313, _1315, _549, (1, 2), (1, 2147483647), False, False), S(18, _1313, _1315, _1316, (1, 2), (1, 2147483647), False, False), ),
    ('', 'SplitToSequence'): (S(11, _1318, _1260, _74, (1, 2), (1, 1), False, False), S(24, _1319, _1322, _74, (1, 2), (1, 1), False, False), ),
    ('', 'Sqrt'): (S(1, _2, _4, _6, (1, 1), (1, 1), False, False), S(6, _2, _4, _12, (1, 1), (1, 1), False, False), S(13, _104, _106, _12, (1, 1), (1, 1), False, False), ),
    ('', 'Squeeze'): (S(1, _1273, _1324, _267, (1, 1), (1, 1), False, False), S(11, _1273, _1324, _267, (1, 1), (1, 1), False, False), S(13, _1325, _1327, _12, (1, 2), (1, 1), False, False), S(21, _1328, _1330, _12, (1, 2), (1, 1), False, False), S(23, _1331, _1333, _12, (1, 2), (1, 1), False, False), S(24, _1334, _1336, _12, (1, 2), (1, 1), False, False), S(25, _1337, _1339, _12, (1, 2), (1, 1), False, False), ),
    ('', 'StringConcat'): (S(20, _1342, _1344, _12, (2, 2), (1, 1), False, False), ),
    ('', 'StringNormalizer'): (S(10, _1346, _1348, _1350, (1, 1), (1, 1), False, False), ),
    ('', 'StringSplit'): (S(20, _1131, _1353, _1354, (1, 1), (2, 2), False, False), ),
    ('', 'Sub'): (S(1, _29, _31, _34, (2, 2), (1, 1), False, False), S(6, _38, _40, _41, (2, 2), (1, 1), False, False), S(7, _38, _40, _12, (2, 2), (1, 1), False, False), S(13, _45, _47, _12, (2, 2), (1, 1), False, False), S(14, _50, _52, _12, (2, 2), (1, 1), False, False), ),
    ('', 'Sum'): (S(1, _789, _1356, _6, (1, 2147483647), (1, 1), False, False), S(6, _789, _1356, _12, (1, 2147483647), (1, 1), False, False), S(8, _789, _1356, _12, (1, 2147483647), (1, 1), False, False), S(13, _828, _1358, _12, (1, 2147483647), (1, 1), False, False), ),
    ('', 'SwiGLU'): (S(28, _557, _106, _260, (2, 2), (1, 1), False, False), ),
    ('', 'Swish'): (S(24, _104, _106, _260, (1, 1), (1, 1), False, False), ),
    ('', 'Tan'): (S(7, _19, _21, _12, (1, 1), (1, 1), False, False), S(22, _24, _26, _12, (1, 1), (1, 1), False, False), ),
    ('', 'Tanh'): (S(1, _19, _21, _6, (1, 1), (1, 1), False, False), S(6, _19, _21, _12, (1, 1), (1, 1), False, False), S(13, _24, _26, _12, (1, 1), (1, 1), False, False), ),
    ('', 'TensorScatter'): (S(24, _1362, _1364, _1366, (2, 3), (1, 1), False, False), ),
    ('', 'TfIdfVectorizer'): (S(9, _1369, _1371, _1372, (1, 1), (1, 1), False, False), ),
    ('', 'ThresholdedRelu'): (S(1, _2, _4, _260, (1, 1), (1, 1), False, True), S(10, _2, _4, _260, (1, 1), (1, 1), False, False), S(22, _104, _106, _260, (1, 1), (1, 1), False, False), ),
    ('', 'Tile'): (S(1, _1375, _21, _12, (3, 3), (1, 1), False, False), S(6, _1377, _299, _12, (2, 2), (1, 1), False, False), S(13, _1378, _292, _12, (2, 2), (1, 1), False, False), ),
    ('', 'TopK'): (S(1, _2, _1381, _1382, (1, 1), (2, 2), False, False), S(10, _1384, _1381, _608, (2, 2), (2, 2), False, False), S(11, _1385, _1387, _1388, (2, 2), (2, 2), False, False), S(24, _1389, _1391, _1388, (2, 2), (2, 2), False, False), ),
    ('', 'Transpose'): (S(1, _1273, _1393, _1394, (1, 1), (1, 1), False, False), S(13, _1276, _1396, _1394, (1, 1), (1, 1), False, False), S(21, _1279, _1398, _1394, (1, 1), (1, 1), False, False), S(23, _1280, _1400, _1394, (1, 1), (1, 1), False, False), S(24, _1281, _1402, _1394, (1, 1), (1, 1), False, False), S(25, _1282, _1404, _1394, (1, 1), (1, 1), False, False), ),
    ('', 'Trilu'): (S(14, _1406, _292, _1407, (1, 2), (1, 1), False, False), ),
    ('', 'Unique'): (S(11, _894, _1411, _1412, (1, 1), (1, 4), False, False), S(28, _898, _1413, _1412, (1, 1), (1, 4), False, False), ),
    ('', 'Unpack'): (S(29, _1416, _1418, _1419, (2, 2), (1, 1), False, False), ),
    ('', 'Unsqueeze'): (S(1, _1273, _1421, _1422, (1, 1), (1, 1), False, False), S(11, _1273, _1421, _1422, (1, 1), (1, 1), False, False), S(13, _1424, _1426, _12, (2, 2), (1, 1), False, False), S(21, _1427, _1429, _12, (2, 2), (1, 1), False, False), S(23, _1430, _1432, _12, (2, 2), (1, 1), False, False), S(24, _1433, _1435, _12, (2, 2), (1, 1), False, False), S(25, _1436, _1438, _12, (2, 2), (1, 1), False, False), ),
    ('', 'Upsample'): (S(1, _1441, _1443, _1445, (1, 1), (1, 1), False, False), S(7, _894, _1162, _1447, (1, 1), (1, 1), False, False), S(9, _1160, _1162, _1164, (2, 2), (1, 1), False, False), S(10, _1160, _1162, _1164, (2, 2), (1, 1), True, False), ),
    ('', 'Where'): (S(9, _1449, _299, _12, (3, 3), (1, 1), False, False), S(16, _1450, _292, _12, (3, 3), (1, 1), False, False), ),
    ('', 'Xor'): (S(1, _66, _68, _41, (2, 2), (1, 1), False, False), S(7, _66, _68, _12, (2, 2), (1, 1), False, False), ),
    ('ai.onnx.ml', 'ArrayFeatureExtractor'): (S(1, _1453, _1455, _12, (2, 2), (1, 1), False, False), ),
    ('ai.onnx.ml', 'Binarizer'): (S(1, _1458, _1460, _1461, (1, 1), (1, 1), False, False), ),
    ('ai.onnx.ml', 'CastMap'): (S(1, _1464, _1467, _1470, (1, 1), (1, 1), False, False), ),
    ('ai.onnx.ml', 'CategoryMapper'): (S(1, _1473, _1475, _1477, (1, 1), (1, 1), False, False), ),
    ('ai.onnx.ml', 'DictVectorizer'): (S(1, _1480, _1483, _1484, (1, 1), (1, 1), False, False), ),
    ('ai.onnx.ml', 'FeatureVectorizer'): (S(1, _1486, _1488, _1489, (1, 2147483647), (1, 1), False, False), ),
    ('ai.onnx.ml', 'Imputer'): (S(1, _1458, _1460, _1490, (1, 1), (1, 1), False, False), ),
    ('ai.onnx.ml', 'LabelEncoder'): (S(1, _1473, _1475, _1491, (1, 1), (1, 1), False, False), S(2, _1493, _1467, _1495, (1, 1), (1, 1), False, False), S(4, _1498, _1500, _1501, (1, 1), (1, 1), False, False), ),
    ('ai.onnx.ml', 'LinearClassifier'): (S(1, _1503, _1505, _1506, (1, 1), (2, 2), False, False), ),
    ('ai.onnx.ml', 'LinearRegressor'): (S(1, _1458, _1488, _1507, (1, 1), (1, 1), False, False), ),
    ('ai.onnx.ml', 'Normalizer'): (S(1, _1458, _1488, _1509, (1, 1), (1, 1), False, False), ),
    ('ai.onnx.ml', 'OneHotEncoder'): (S(1, _1510, _1488, _1511, (1, 1), (1, 1), False, False), ),
    ('ai.onnx.ml', 'SVMClassifier'): (S(1, _1503, _1505, _1513, (1, 1), (2, 2), False, False), ),
    ('ai.onnx.ml', 'SVMRegressor'): (S(1, _1458, _1488, _1514, (1, 1), (1, 1), False, False), ),
    ('ai.onnx.ml', 'Scaler'): (S(1, _1458, _1488, _1515, (1, 1), (1, 1), False, False), ),
    ('ai.onnx.ml', 'TreeEnsemble'): (S(5, _2, _4, _1516, (1, 1), (1, 1), False, False), ),
    ('ai.onnx.ml', 'TreeEnsembleClassifier'): (S(1, _1503, _1505, _1517, (1, 1), (2, 2), False, False), S(3, _1503, _1505, _1518, (1, 1), (2, 2), False, False), S(5, _1503, _1505, _1518, (1, 1), (2, 2), True, False), ),
    ('ai.onnx.ml', 'TreeEnsembleRegressor'): (S(1, _1458, _1488, _1520, (1, 1), (1, 1), False, False), S(3, _1458, _1488, _1521, (1, 1), (1, 1), False, False), S(5, _1458, _1488, _1521, (1, 1), (1, 1), True, False), ),
    ('ai.onnx.ml', 'ZipMap'): (S(1, _1523, _1526, _1527, (1, 1), (1, 1), False, False), ),
    ('ai.onnx.preview', 'FlexAttention'): (S(1, _1529, _1193, _1531, (3, 3), (1, 1), False, False), ),
    ('ai.onnx.preview.training', 'Adagrad'): (S(1, _1535, _1537, _1539, (3, 2147483647), (1, 2147483647), False, False), ),
    ('ai.onnx.preview.training', 'Adam'): (S(1, _1535, _1537, _1541, (3, 2147483647), (1, 2147483647), False, False), ),
    ('ai.onnx.preview.training', 'Gradient'): (S(1, _1543, _1545, _1547, (1, 2147483647), (1, 2147483647), False, False), ),
    ('ai.onnx.preview.training', 'Momentum'): (S(1, _1535, _1537, _1548, (3, 2147483647), (1, 2147483647), False, False), ),
}
