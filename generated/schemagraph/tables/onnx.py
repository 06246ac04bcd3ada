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
_53 = frozenset(['int64'])
_54 = P('theta', _22, 'T1', 'single')
_55 = P('size', _53, 'T2', 'single')
_56 = (_54, _55, )
_57 = P('grid', _22, 'T1', 'single')
_58 = (_57, )
_59 = {'align_corners': _33}
_60 = frozenset(['bool'])
_61 = P('A', _60, 'T', 'single')
_62 = P('B', _60, 'T', 'single')
_63 = (_61, _62, )
_64 = P('C', _60, 'T1', 'single')
_65 = (_64, )
_66 = P('data', _7, 'T', 'single')
_67 = (_66, )
_68 = P('reduced', _53, '', 'single')
_69 = (_68, )
_70 = A('int', False, False, 1)
_71 = {'axis': _33, 'keepdims': _70}
_72 = {'axis': _33, 'keepdims': _70, 'select_last_index': _33}
_73 = P('data', _13, 'T', 'single')
_74 = (_73, )
_75 = frozenset(['bfloat16', 'bool', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'])
_76 = P('Q', _22, 'T1', 'single')
_77 = P('K', _22, 'T1', 'single')
_78 = P('V', _22, 'T2', 'single')
_79 = P('attn_mask', _75, 'U', 'optional')
_80 = P('past_key', _22, 'T1', 'optional')
_81 = P('past_value', _22, 'T2', 'optional')
_82 = (_76, _77, _78, _79, _80, _81, )
_83 = P('Y', _22, 'T1', 'single')
_84 = P('present_key', _22, 'T1', 'optional')
_85 = P('present_value', _22, 'T2', 'optional')
_86 = P('qk_matmul_output', _22, 'T1', 'optional')
_87 = (_83, _84, _85, _86, )
_88 = A('float', False, False, None)
_89 = A('float', False, False, 0.0)
_90 = {'is_causal': _33, 'kv_num_heads': _32, 'q_num_heads': _32, 'qk_matmul_output_mode': _33, 'scale': _88, 'softcap': _89, 'softmax_precision': _32}
_91 = P('nonpad_kv_seqlen', _53, '', 'optional')
_92 = (_76, _77, _78, _79, _80, _81, _91, )
_93 = A('int', False, False, -1)
_94 = {'is_causal': _33, 'kv_num_heads': _32, 'left_window_size': _93, 'q_num_heads': _32, 'qk_matmul_output_mode': _33, 'right_window_size': _93, 'scale': _88, 'softcap': _89, 'softmax_precision': _32}
_95 = A('string', False, False, 'NOTSET')
_96 = A('int', True, True, None)
_97 = {'auto_pad': _95, 'kernel_shape': _96, 'pads': _5, 'strides': _5}
_98 = {'auto_pad': _95, 'count_include_pad': _33, 'kernel_shape': _96, 'pads': _5, 'strides': _5}
_99 = {'auto_pad': _95, 'ceil_mode': _33, 'count_include_pad': _33, 'kernel_shape': _96, 'pads': _5, 'strides': _5}
_100 = {'auto_pad': _95, 'ceil_mode': _33, 'count_include_pad': _33, 'dilations': _5, 'kernel_shape': _96, 'pads': _5, 'strides': _5}
_101 = P('X', _22, 'T', 'single')
_102 = (_101, )
_103 = P('Y', _22, 'T', 'single')
_104 = (_103, )
_105 = P('scale', _0, 'T', 'single')
_106 = P('mean', _0, 'T', 'single')
_107 = P('var', _0, 'T', 'single')
_108 = (_1, _105, _28, _106, _107, )
_109 = P('mean', _0, 'T', 'optional')
_110 = P('var', _0, 'T', 'optional')
_111 = P('saved_mean', _0, 'T', 'optional')
_112 = P('saved_var', _0, 'T', 'optional')
_113 = (_3, _109, _110, _111, _112, )
_114 = A('float', False, False, 9.999999747378752e-06)
_115 = A('float', False, False, 0.8999999761581421)
_116 = {'consumed_inputs': _96, 'epsilon': _114, 'is_test': _33, 'momentum': _115, 'spatial': _70}
_117 = {'epsilon': _114, 'is_test': _33, 'momentum': _115, 'spatial': _70}
_118 = {'epsilon': _114, 'momentum': _115, 'spatial': _70}
_119 = {'epsilon': _114, 'momentum': _115}
_120 = P('scale', _22, 'T', 'single')
_121 = P('B', _22, 'T', 'single')
_122 = P('input_mean', _22, 'U', 'single')
_123 = P('input_var', _22, 'U', 'single')
_124 = (_101, _120, _121, _122, _123, )
_125 = P('running_mean', _22, 'U', 'optional')
_126 = P('running_var', _22, 'U', 'optional')
_127 = (_103, _125, _126, )
_128 = {'epsilon': _114, 'momentum': _115, 'training_mode': _33}
_129 = P('scale', _22, 'T1', 'single')
_130 = P('B', _22, 'T1', 'single')
_131 = P('input_mean', _22, 'T2', 'single')
_132 = P('input_var', _22, 'T2', 'single')
_133 = (_101, _129, _130, _131, _132, )
_134 = P('running_mean', _22, 'T2', 'optional')
_135 = P('running_var', _22, 'T2', 'optional')
_136 = (_103, _134, _135, )
_137 = P('input', _0, 'T1', 'single')
_138 = (_137, )
_139 = P('output', _75, 'T2', 'single')
_140 = (_139, )
_141 = {'dtype': _32, 'seed': _88}
_142 = P('input', _22, 'T1', 'single')
_143 = (_142, )
_144 = frozenset(['bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'])
_145 = P('input', _144, 'T1', 'single')
_146 = (_145, )
_147 = P('output', _144, 'T2', 'single')
_148 = (_147, )
_149 = A('int', False, True, None)
_150 = {'to': _149}
_151 = frozenset(['uint16', 'uint32', 'uint64', 'uint8'])
_152 = P('X', _151, 'T', 'single')
_153 = P('Y', _151, 'T', 'single')
_154 = (_152, _153, )
_155 = P('Z', _151, 'T', 'single')
_156 = (_155, )
_157 = A('string', False, True, None)
_158 = {'direction': _157}
_159 = frozenset(['int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'])
_160 = P('X', _159, 'T', 'single')
_161 = P('Y', _159, 'T', 'single')
_162 = (_160, _161, )
_163 = P('Z', _159, 'T', 'single')
_164 = (_163, )
_165 = P('A', _159, 'T', 'single')
_166 = P('B', _159, 'T', 'single')
_167 = (_165, _166, )
_168 = P('C', _159, 'T', 'single')
_169 = (_168, )
_170 = (_160, )
_171 = (_161, )
_172 = frozenset(['int32', 'int64'])
_173 = P('size', _172, 'T1', 'single')
_174 = (_173, )
_175 = P('output', _13, 'T2', 'single')
_176 = (_175, )
_177 = {'output_datatype': _70, 'periodic': _70}
_178 = frozenset(['bool', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'])
_179 = P('input', _178, 'T1', 'single')
_180 = (_179, )
_181 = P('output', _178, 'T2', 'single')
_182 = (_181, )
_183 = {'to': _157}
_184 = frozenset(['bool', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'string', 'uint16', 'uint32', 'uint64', 'uint8'])
_185 = P('input', _184, 'T1', 'single')
_186 = (_185, )
_187 = P('output', _184, 'T2', 'single')
_188 = (_187, )
_189 = frozenset(['bfloat16', 'bool', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'string', 'uint16', 'uint32', 'uint64', 'uint8'])
_190 = P('input', _189, 'T1', 'single')
_191 = (_190, )
_192 = P('output', _189, 'T2', 'single')
_193 = (_192, )
_194 = frozenset(['bfloat16', 'bool', 'float16', 'float32', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'int16', 'int32', 'int64', 'int8', 'string', 'uint16', 'uint32', 'uint64', 'uint8'])
_195 = P('input', _194, 'T1', 'single')
_196 = (_195, )
_197 = P('output', _194, 'T2', 'single')
_198 = (_197, )
_199 = {'saturate': _70, 'to': _149}
_200 = frozenset(['bfloat16', 'bool', 'float16', 'float32', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'int16', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint32', 'uint4', 'uint64', 'uint8'])
_201 = P('input', _200, 'T1', 'single')
_202 = (_201, )
_203 = P('output', _200, 'T2', 'single')
_204 = (_203, )
_205 = frozenset(['bfloat16', 'bool', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'int16', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint32', 'uint4', 'uint64', 'uint8'])
_206 = P('input', _205, 'T1', 'single')
_207 = (_206, )
_208 = P('output', _205, 'T2', 'single')
_209 = (_208, )
_210 = frozenset(['bfloat16', 'bool', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint32', 'uint4', 'uint64', 'uint8'])
_211 = P('input', _210, 'T1', 'single')
_212 = (_211, )
_213 = P('output', _210, 'T2', 'single')
_214 = (_213, )
_215 = A('string', False, False, 'up')
_216 = {'round_mode': _215, 'saturate': _70, 'to': _149}
_217 = frozenset(['bfloat16', 'bool', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'])
_218 = P('input', _217, 'T1', 'single')
_219 = (_218, )
_220 = P('output', _217, 'T2', 'single')
_221 = (_220, )
_222 = frozenset(['bfloat16', 'bool', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'])
_223 = P('input', _222, 'T1', 'single')
_224 = (_223, )
_225 = P('output', _222, 'T2', 'single')
_226 = (_225, )
_227 = P('target_type', _189, 'T2', 'single')
_228 = (_190, _227, )
_229 = P('target_type', _194, 'T2', 'single')
_230 = (_195, _229, )
_231 = {'saturate': _70}
_232 = P('target_type', _200, 'T2', 'single')
_233 = (_201, _232, )
_234 = P('target_type', _205, 'T2', 'single')
_235 = (_206, _234, )
_236 = P('target_type', _210, 'T2', 'single')
_237 = (_211, _236, )
_238 = {'round_mode': _215, 'saturate': _70}
_239 = P('target_type', _217, 'T2', 'single')
_240 = (_218, _239, )
_241 = frozenset(['bfloat16', 'float16', 'float32'])
_242 = P('input', _241, 'T', 'single')
_243 = P('weight', _241, 'T', 'single')
_244 = P('bias', _241, 'T', 'optional')
_245 = P('past_state', _241, 'T', 'optional')
_246 = (_242, _243, _244, _245, )
_247 = P('output', _241, 'T', 'single')
_248 = P('present_state', _241, 'T', 'single')
_249 = (_247, _248, )
_250 = A('string', False, False, 'none')
_251 = {'activation': _250}
_252 = {'activation': _250, 'dilation': _70}
_253 = frozenset(['float32'])
_254 = P('X', _253, 'T', 'single')
_255 = (_254, )
_256 = P('Y', _253, 'T', 'single')
_257 = (_256, )
_258 = A('float', False, False, 1.0)
_259 = {'alpha': _258}
_260 = frozenset(['bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'string', 'uint16', 'uint32', 'uint64', 'uint8'])
_261 = P('input_data', _260, 'T', 'single')
_262 = P('shape', _172, 'Tind', 'single')
_263 = (_261, _262, )
_264 = P('output_data', _260, 'T', 'single')
_265 = (_264, )
_266 = {'axes': _5}
_267 = {'consumed_inputs': _5, 'max': _88, 'min': _88}
_268 = A('float', False, False, 3.4028234663852886e+38)
_269 = A('float', False, False, -3.4028234663852886e+38)
_270 = {'max': _268, 'min': _269}
_271 = P('min', _0, 'T', 'optional')
_272 = P('max', _0, 'T', 'optional')
_273 = (_18, _271, _272, )
_274 = P('input', _7, 'T', 'single')
_275 = P('min', _7, 'T', 'optional')
_276 = P('max', _7, 'T', 'optional')
_277 = (_274, _275, _276, )
_278 = P('output', _7, 'T', 'single')
_279 = (_278, )
_280 = P('input', _13, 'T', 'single')
_281 = P('min', _13, 'T', 'optional')
_282 = P('max', _13, 'T', 'optional')
_283 = (_280, _281, _282, )
_284 = P('output', _13, 'T', 'single')
_285 = (_284, )
_286 = P('input', _260, 'T', 'single')
_287 = P('image_shape', _53, '', 'single')
_288 = P('block_shape', _53, '', 'single')
_289 = (_286, _287, _288, )
_290 = P('output', _260, 'T', 'single')
_291 = (_290, )
_292 = {'dilations': _5, 'pads': _5, 'strides': _5}
_293 = frozenset(['bool', 'complex128', 'complex64', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'string', 'uint16', 'uint32', 'uint64', 'uint8'])
_294 = P('input', _293, 'T', 'single')
_295 = P('condition', _60, 'T1', 'single')
_296 = (_294, _295, )
_297 = P('output', _293, 'T', 'single')
_298 = (_297, )
_299 = {'axis': _32}
_300 = (_286, _295, )
_301 = P('inputs', _0, 'T', 'variadic')
_302 = (_301, )
_303 = P('concat_result', _0, 'T', 'single')
_304 = (_303, )
_305 = P('inputs', _293, 'T', 'variadic')
_306 = (_305, )
_307 = P('concat_result', _293, 'T', 'single')
_308 = (_307, )
_309 = {'axis': _149}
_310 = P('inputs', _260, 'T', 'variadic')
_311 = (_310, )
_312 = P('concat_result', _260, 'T', 'single')
_313 = (_312, )
_314 = frozenset(['sequence(bool)', 'sequence(complex128)', 'sequence(complex64)', 'sequence(float16)', 'sequence(float32)', 'sequence(float64)', 'sequence(int16)', 'sequence(int32)', 'sequence(int64)', 'sequence(int8)', 'sequence(string)', 'sequence(uint16)', 'sequence(uint32)', 'sequence(uint64)', 'sequence(uint8)'])
_315 = P('input_sequence', _314, 'S', 'single')
_316 = (_315, )
_317 = {'axis': _149, 'new_axis': _33}
_318 = ()
_319 = A('tensor', False, True, None)
_320 = {'value': _319}
_321 = A('tensor', False, False, None)
_322 = {'sparse_value': _321, 'value': _321}
_323 = A('float', True, False, None)
_324 = A('string', False, False, None)
_325 = A('string', True, False, None)
_326 = {'sparse_value': _321, 'value': _321, 'value_float': _88, 'value_floats': _323, 'value_int': _32, 'value_ints': _5, 'value_string': _324, 'value_strings': _325}
_327 = frozenset(['bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'int16', 'int32', 'int64', 'int8', 'string', 'uint16', 'uint32', 'uint64', 'uint8'])
_328 = P('output', _327, 'T', 'single')
_329 = (_328, )
_330 = frozenset(['bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'int16', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint32', 'uint4', 'uint64', 'uint8'])
_331 = P('output', _330, 'T', 'single')
_332 = (_331, )
_333 = frozenset(['bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'int16', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint32', 'uint4', 'uint64', 'uint8'])
_334 = P('output', _333, 'T', 'single')
_335 = (_334, )
_336 = frozenset(['bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint32', 'uint4', 'uint64', 'uint8'])
_337 = P('output', _336, 'T', 'single')
_338 = (_337, )
_339 = frozenset(['bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'])
_340 = P('output', _339, 'T', 'single')
_341 = (_340, )
_342 = P('input', _53, 'T1', 'single')
_343 = (_342, )
_344 = {'value': _321}
_345 = frozenset(['bfloat16', 'bool', 'float16', 'float32', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'])
_346 = P('output', _345, 'T2', 'single')
_347 = (_346, )
_348 = frozenset(['bfloat16', 'bool', 'float16', 'float32', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'int16', 'int32', 'int4', 'int64', 'int8', 'uint16', 'uint32', 'uint4', 'uint64', 'uint8'])
_349 = P('output', _348, 'T2', 'single')
_350 = (_349, )
_351 = frozenset(['bfloat16', 'bool', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'int16', 'int32', 'int4', 'int64', 'int8', 'uint16', 'uint32', 'uint4', 'uint64', 'uint8'])
_352 = P('output', _351, 'T2', 'single')
_353 = (_352, )
_354 = frozenset(['bfloat16', 'bool', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int32', 'int4', 'int64', 'int8', 'uint16', 'uint32', 'uint4', 'uint64', 'uint8'])
_355 = P('output', _354, 'T2', 'single')
_356 = (_355, )
_357 = frozenset(['bfloat16', 'bool', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'])
_358 = P('output', _357, 'T2', 'single')
_359 = (_358, )
_360 = P('W', _0, 'T', 'single')
_361 = P('B', _0, 'T', 'optional')
_362 = (_1, _360, _361, )
_363 = {'auto_pad': _95, 'dilations': _5, 'group': _70, 'kernel_shape': _5, 'pads': _5, 'strides': _5}
_364 = P('W', _22, 'T', 'single')
_365 = P('B', _22, 'T', 'optional')
_366 = (_101, _364, _365, )
_367 = frozenset(['int8', 'uint8'])
_368 = P('x', _367, 'T1', 'single')
_369 = P('w', _367, 'T2', 'single')
_370 = P('x_zero_point', _367, 'T1', 'optional')
_371 = P('w_zero_point', _367, 'T2', 'optional')
_372 = (_368, _369, _370, _371, )
_373 = frozenset(['int32'])
_374 = P('y', _373, 'T3', 'single')
_375 = (_374, )
_376 = {'auto_pad': _95, 'dilations': _5, 'group': _70, 'kernel_shape': _5, 'output_padding': _5, 'output_shape': _5, 'pads': _5, 'strides': _5}
_377 = P('x', _42, 'T', 'single')
_378 = P('axis', _172, 'T2', 'single')
_379 = (_377, _378, )
_380 = P('y', _42, 'T', 'single')
_381 = (_380, )
_382 = {'exclusive': _33, 'reverse': _33}
_383 = frozenset(['float32', 'float64', 'int32', 'int64', 'uint32', 'uint64'])
_384 = P('x', _383, 'T', 'single')
_385 = (_384, _378, )
_386 = P('y', _383, 'T', 'single')
_387 = (_386, )
_388 = P('dft_length', _172, 'T2', 'optional')
_389 = (_142, _388, )
_390 = P('output', _22, 'T1', 'single')
_391 = (_390, )
_392 = {'axis': _70, 'inverse': _33, 'onesided': _33}
_393 = P('axis', _53, '', 'optional')
_394 = (_142, _388, _393, )
_395 = {'inverse': _33, 'onesided': _33}
_396 = P('offset', _0, 'T', 'single')
_397 = P('mask', _0, 'T', 'optional')
_398 = (_1, _360, _396, _361, _397, )
_399 = {'dilations': _5, 'group': _70, 'kernel_shape': _5, 'offset_group': _70, 'pads': _5, 'strides': _5}
_400 = P('offset', _22, 'T', 'single')
_401 = P('mask', _22, 'T', 'optional')
_402 = (_101, _364, _400, _365, _401, )
_403 = (_294, )
_404 = {'blocksize': _149}
_405 = A('string', False, False, 'DCR')
_406 = {'blocksize': _149, 'mode': _405}
_407 = (_286, )
_408 = frozenset(['int32', 'int8', 'uint8'])
_409 = P('x', _408, 'T', 'single')
_410 = P('x_scale', _253, '', 'single')
_411 = P('x_zero_point', _408, 'T', 'optional')
_412 = (_409, _410, _411, )
_413 = P('y', _253, '', 'single')
_414 = (_413, )
_415 = {'axis': _70}
_416 = frozenset(['float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'int32', 'int8', 'uint8'])
_417 = P('x', _416, 'T1', 'single')
_418 = P('x_scale', _241, 'T2', 'single')
_419 = P('x_zero_point', _416, 'T1', 'optional')
_420 = (_417, _418, _419, )
_421 = P('y', _241, 'T2', 'single')
_422 = (_421, )
_423 = frozenset(['float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'int16', 'int32', 'int4', 'int8', 'uint16', 'uint4', 'uint8'])
_424 = P('x', _423, 'T1', 'single')
_425 = P('x_zero_point', _423, 'T1', 'optional')
_426 = (_424, _418, _425, )
_427 = {'axis': _70, 'block_size': _33}
_428 = frozenset(['float4_e2m1fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'int16', 'int32', 'int4', 'int8', 'uint16', 'uint4', 'uint8'])
_429 = P('x', _428, 'T1', 'single')
_430 = P('x_zero_point', _428, 'T1', 'optional')
_431 = (_429, _418, _430, )
_432 = P('y', _241, 'T3', 'single')
_433 = (_432, )
_434 = {'axis': _70, 'block_size': _33, 'output_dtype': _33}
_435 = frozenset(['bfloat16', 'float16', 'float32', 'float8_e8m0fnu'])
_436 = P('x_scale', _435, 'T2', 'single')
_437 = (_429, _436, _430, )
_438 = frozenset(['float4_e2m1fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'int16', 'int2', 'int32', 'int4', 'int8', 'uint16', 'uint2', 'uint4', 'uint8'])
_439 = P('x', _438, 'T1', 'single')
_440 = P('x_zero_point', _438, 'T1', 'optional')
_441 = (_439, _436, _440, )
_442 = frozenset(['float4_e2m1fn', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'int16', 'int2', 'int32', 'int4', 'int8', 'uint16', 'uint2', 'uint4', 'uint8'])
_443 = P('x', _442, 'T1', 'single')
_444 = P('x_zero_point', _442, 'T1', 'optional')
_445 = (_443, _436, _444, )
_446 = frozenset(['uint8'])
_447 = P('x', _446, '', 'single')
_448 = (_447, )
_449 = P('y', _22, 'T', 'single')
_450 = (_449, )
_451 = {'format': _157, 'output_dtype': _70, 'shape': _96}
_452 = P('data', _0, 'T', 'single')
_453 = (_452, )
_454 = (_20, _397, )
_455 = A('float', False, False, 0.5)
_456 = {'consumed_inputs': _5, 'is_test': _33, 'ratio': _455}
_457 = {'is_test': _33, 'ratio': _455}
_458 = {'ratio': _455}
_459 = P('mask', _60, 'T1', 'optional')
_460 = (_20, _459, )
_461 = P('ratio', _0, 'T1', 'optional')
_462 = P('training_mode', _60, 'T2', 'optional')
_463 = (_452, _461, _462, )
_464 = P('mask', _60, 'T2', 'optional')
_465 = (_20, _464, )
_466 = {'seed': _32}
_467 = P('data', _22, 'T', 'single')
_468 = (_467, _461, _462, )
_469 = (_25, _464, )
_470 = frozenset(['bfloat16', 'float16', 'float32', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz'])
_471 = P('data', _470, 'T', 'single')
_472 = P('ratio', _470, 'T1', 'optional')
_473 = (_471, _472, _462, )
_474 = P('output', _470, 'T', 'single')
_475 = (_474, _464, )
_476 = P('x', _253, 'T1', 'single')
_477 = (_476, )
_478 = P('y', _446, 'T2', 'single')
_479 = P('y_scale', _253, '', 'single')
_480 = P('y_zero_point', _446, 'T2', 'single')
_481 = (_478, _479, _480, )
_482 = P('Inputs', _7, 'T', 'variadic')
_483 = (_482, )
_484 = P('Output', _7, 'T', 'single')
_485 = (_484, )
_486 = {'equation': _157}
_487 = P('Inputs', _13, 'T', 'variadic')
_488 = (_487, )
_489 = P('Output', _13, 'T', 'single')
_490 = (_489, )
_491 = {'alpha': _258, 'consumed_inputs': _5}
_492 = frozenset(['bool', 'int32', 'int64'])
_493 = P('A', _492, 'T', 'single')
_494 = P('B', _492, 'T', 'single')
_495 = (_493, _494, )
_496 = P('A', _178, 'T', 'single')
_497 = P('B', _178, 'T', 'single')
_498 = (_496, _497, )
_499 = P('A', _75, 'T', 'single')
_500 = P('B', _75, 'T', 'single')
_501 = (_499, _500, )
_502 = P('A', _189, 'T', 'single')
_503 = P('B', _189, 'T', 'single')
_504 = (_502, _503, )
_505 = (_274, )
_506 = P('shape', _53, '', 'single')
_507 = (_294, _506, )
_508 = (_286, _506, )
_509 = {'dtype': _32, 'k': _33}
_510 = P('input', _75, 'T1', 'single')
_511 = (_510, )
_512 = P('input', _330, 'T', 'single')
_513 = (_512, )
_514 = P('input', _333, 'T', 'single')
_515 = (_514, )
_516 = P('input', _336, 'T', 'single')
_517 = (_516, )
_518 = P('input', _339, 'T', 'single')
_519 = (_518, )
_520 = P('R', _0, 'T', 'single')
_521 = P('sequence_lens', _373, 'T1', 'optional')
_522 = P('initial_h', _0, 'T', 'optional')
_523 = (_1, _360, _520, _361, _521, _522, )
_524 = P('Y', _0, 'T', 'optional')
_525 = P('Y_h', _0, 'T', 'single')
_526 = (_524, _525, )
_527 = A('string', False, False, 'foward')
_528 = {'activation_alpha': _323, 'activation_beta': _323, 'activations': _325, 'clip': _88, 'direction': _527, 'hidden_size': _32, 'output_sequence': _33}
_529 = P('Y_h', _0, 'T', 'optional')
_530 = (_524, _529, )
_531 = A('string', False, False, 'forward')
_532 = {'activation_alpha': _323, 'activation_beta': _323, 'activations': _325, 'clip': _88, 'direction': _531, 'hidden_size': _32, 'linear_before_reset': _33, 'output_sequence': _33}
_533 = {'activation_alpha': _323, 'activation_beta': _323, 'activations': _325, 'clip': _88, 'direction': _531, 'hidden_size': _32, 'linear_before_reset': _33}
_534 = {'activation_alpha': _323, 'activation_beta': _323, 'activations': _325, 'clip': _88, 'direction': _531, 'hidden_size': _32, 'layout': _33, 'linear_before_reset': _33}
_535 = P('R', _22, 'T', 'single')
_536 = P('initial_h', _22, 'T', 'optional')
_537 = (_101, _364, _535, _365, _521, _536, )
_538 = P('Y', _22, 'T', 'optional')
_539 = P('Y_h', _22, 'T', 'optional')
_540 = (_538, _539, )
_541 = P('data', _293, 'T', 'single')
_542 = P('indices', _172, 'Tind', 'single')
_543 = (_541, _542, )
_544 = {'axis': _33}
_545 = P('data', _260, 'T', 'single')
_546 = (_545, _542, )
_547 = P('indices', _53, '', 'single')
_548 = (_541, _547, )
_549 = {'batch_dims': _33}
_550 = (_545, _547, )
_551 = P('A', _22, 'T', 'single')
_552 = (_551, _121, )
_553 = {'approximate': _250}
_554 = (_27, _28, _30, )
_555 = {'alpha': _258, 'beta': _258, 'broadcast': _33, 'transA': _33, 'transB': _33}
_556 = {'alpha': _258, 'beta': _258, 'transA': _33, 'transB': _33}
_557 = (_36, _37, _39, )
_558 = P('Y', _35, 'T', 'single')
_559 = (_558, )
_560 = P('C', _35, 'T', 'optional')
_561 = (_36, _37, _560, )
_562 = P('C', _42, 'T', 'optional')
_563 = (_43, _44, _562, )
_564 = P('Y', _42, 'T', 'single')
_565 = (_564, )
_566 = A('float', False, False, 2.0)
_567 = {'p': _566}
_568 = A('int', False, False, 2)
_569 = {'p': _568}
_570 = P('A', _7, 'T', 'single')
_571 = P('B', _7, 'T', 'single')
_572 = (_570, _571, )
_573 = P('X', _293, 'T1', 'single')
_574 = P('grid', _0, 'T2', 'single')
_575 = (_573, _574, )
_576 = P('Y', _293, 'T1', 'single')
_577 = (_576, )
_578 = A('string', False, False, 'bilinear')
_579 = A('string', False, False, 'zeros')
_580 = {'align_corners': _33, 'mode': _578, 'padding_mode': _579}
_581 = A('string', False, False, 'linear')
_582 = {'align_corners': _33, 'mode': _581, 'padding_mode': _579}
_583 = P('X', _260, 'T1', 'single')
_584 = P('grid', _22, 'T2', 'single')
_585 = (_583, _584, )
_586 = P('Y', _260, 'T1', 'single')
_587 = (_586, )
_588 = P('bias', _22, 'T', 'single')
_589 = (_101, _120, _588, )
_590 = {'epsilon': _114, 'num_groups': _149}
_591 = {'epsilon': _114, 'num_groups': _149, 'stash_type': _70}
_592 = P('weights', _22, 'T', 'single')
_593 = P('group_indices', _172, 'Tind', 'single')
_594 = P('bias', _22, 'T', 'optional')
_595 = (_23, _592, _593, _594, )
_596 = {'transB': _33}
_597 = A('float', False, False, 0.5400000214576721)
_598 = A('float', False, False, 0.46000000834465027)
_599 = {'alpha': _597, 'beta': _598, 'output_datatype': _70, 'periodic': _70}
_600 = A('float', False, False, 0.20000000298023224)
_601 = {'alpha': _600, 'beta': _455, 'consumed_inputs': _5}
_602 = {'alpha': _600, 'beta': _455}
_603 = {'axis': _93}
_604 = frozenset(['bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'sequence(bool)', 'sequence(complex128)', 'sequence(complex64)', 'sequence(float16)', 'sequence(float32)', 'sequence(float64)', 'sequence(int16)', 'sequence(int32)', 'sequence(int64)', 'sequence(int8)', 'sequence(string)', 'sequence(uint16)', 'sequence(uint32)', 'sequence(uint64)', 'sequence(uint8)', 'string', 'uint16', 'uint32', 'uint64', 'uint8'])
_605 = P('input', _604, 'V', 'single')
_606 = (_605, )
_607 = P('output', _604, 'V', 'single')
_608 = (_607, )
_609 = frozenset(['bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'optional(bool)', 'optional(complex128)', 'optional(complex64)', 'optional(float16)', 'optional(float32)', 'optional(float64)', 'optional(int16)', 'optional(int32)', 'optional(int64)', 'optional(int8)', 'optional(sequence(bool))', 'optional(sequence(complex128))', 'optional(sequence(complex64))', 'optional(sequence(float16))', 'optional(sequence(float32))', 'optional(sequence(float64))', 'optional(sequence(int16))', 'optional(sequence(int32))', 'optional(sequence(int64))', 'optional(sequence(int8))', 'optional(sequence(string))', 'optional(sequence(uint16))', 'optional(sequence(uint32))', 'optional(sequence(uint64))', 'optional(sequence(uint8))', 'optional(string)', 'optional(uint16)', 'optional(uint32)', 'optional(uint64)', 'optional(uint8)', 'sequence(bool)', 'sequence(complex128)', 'sequence(complex64)', 'sequence(float16)', 'sequence(float32)', 'sequence(float64)', 'sequence(int16)', 'sequence(int32)', 'sequence(int64)', 'sequence(int8)', 'sequence(string)', 'sequence(uint16)', 'sequence(uint32)', 'sequence(uint64)', 'sequence(uint8)', 'string', 'uint16', 'uint32', 'uint64', 'uint8'])
_610 = P('input', _609, 'V', 'single')
_611 = (_610, )
_612 = P('output', _609, 'V', 'single')
_613 = (_612, )
_614 = frozenset(['bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'int16', 'int32', 'int64', 'int8', 'optional(bool)', 'optional(complex128)', 'optional(complex64)', 'optional(float16)', 'optional(float32)', 'optional(float64)', 'optional(int16)', 'optional(int32)', 'optional(int64)', 'optional(int8)', 'optional(sequence(bool))', 'optional(sequence(complex128))', 'optional(sequence(complex64))', 'optional(sequence(float16))', 'optional(sequence(float32))', 'optional(sequence(float64))', 'optional(sequence(int16))', 'optional(sequence(int32))', 'optional(sequence(int64))', 'optional(sequence(int8))', 'optional(sequence(string))', 'optional(sequence(uint16))', 'optional(sequence(uint32))', 'optional(sequence(uint64))', 'optional(sequence(uint8))', 'optional(string)', 'optional(uint16)', 'optional(uint32)', 'optional(uint64)', 'optional(uint8)', 'sequence(bool)', 'sequence(complex128)', 'sequence(complex64)', 'sequence(float16)', 'sequence(float32)', 'sequence(float64)', 'sequence(int16)', 'sequence(int32)', 'sequence(int64)', 'sequence(int8)', 'sequence(string)', 'sequence(uint16)', 'sequence(uint32)', 'sequence(uint64)', 'sequence(uint8)', 'string', 'uint16', 'uint32', 'uint64', 'uint8'])
_615 = P('input', _614, 'V', 'single')
_616 = (_615, )
_617 = P('output', _614, 'V', 'single')
_618 = (_617, )
_619 = frozenset(['bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'int16', 'int32', 'int4', 'int64', 'int8', 'optional(bool)', 'optional(complex128)', 'optional(complex64)', 'optional(float16)', 'optional(float32)', 'optional(float64)', 'optional(int16)', 'optional(int32)', 'optional(int64)', 'optional(int8)', 'optional(sequence(bool))', 'optional(sequence(complex128))', 'optional(sequence(complex64))', 'optional(sequence(float16))', 'optional(sequence(float32))', 'optional(sequence(float64))', 'optional(sequence(int16))', 'optional(sequence(int32))', 'optional(sequence(int64))', 'optional(sequence(int8))', 'optional(sequence(string))', 'optional(sequence(uint16))', 'optional(sequence(uint32))', 'optional(sequence(uint64))', 'optional(sequence(uint8))', 'optional(string)', 'optional(uint16)', 'optional(uint32)', 'optional(uint64)', 'optional(uint8)', 'sequence(bool)', 'sequence(complex128)', 'sequence(complex64)', 'sequence(float16)', 'sequence(float32)', 'sequence(float64)', 'sequence(int16)', 'sequence(int32)', 'sequence(int64)', 'sequence(int8)', 'sequence(string)', 'sequence(uint16)', 'sequence(uint32)', 'sequence(uint64)', 'sequence(uint8)', 'string', 'uint16', 'uint32', 'uint4', 'uint64', 'uint8'])
_620 = P('input', _619, 'V', 'single')
_621 = (_620, )
_622 = P('output', _619, 'V', 'single')
_623 = (_622, )
_624 = frozenset(['bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'int16', 'int32', 'int4', 'int64', 'int8', 'optional(bool)', 'optional(complex128)', 'optional(complex64)', 'optional(float16)', 'optional(float32)', 'optional(float64)', 'optional(int16)', 'optional(int32)', 'optional(int64)', 'optional(int8)', 'optional(sequence(bool))', 'optional(sequence(complex128))', 'optional(sequence(complex64))', 'optional(sequence(float16))', 'optional(sequence(float32))', 'optional(sequence(float64))', 'optional(sequence(int16))', 'optional(sequence(int32))', 'optional(sequence(int64))', 'optional(sequence(int8))', 'optional(sequence(string))', 'optional(sequence(uint16))', 'optional(sequence(uint32))', 'optional(sequence(uint64))', 'optional(sequence(uint8))', 'optional(string)', 'optional(uint16)', 'optional(uint32)', 'optional(uint64)', 'optional(uint8)', 'sequence(bool)', 'sequence(complex128)', 'sequence(complex64)', 'sequence(float16)', 'sequence(float32)', 'sequence(float64)', 'sequence(int16)', 'sequence(int32)', 'sequence(int64)', 'sequence(int8)', 'sequence(string)', 'sequence(uint16)', 'sequence(uint32)', 'sequence(uint64)', 'sequence(uint8)', 'string', 'uint16', 'uint32', 'uint4', 'uint64', 'uint8'])
_625 = P('input', _624, 'V', 'single')
_626 = (_625, )
_627 = P('output', _624, 'V', 'single')
_628 = (_627, )
_629 = frozenset(['bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int32', 'int4', 'int64', 'int8', 'optional(bool)', 'optional(complex128)', 'optional(complex64)', 'optional(float16)', 'optional(float32)', 'optional(float64)', 'optional(int16)', 'optional(int32)', 'optional(int64)', 'optional(int8)', 'optional(sequence(bool))', 'optional(sequence(complex128))', 'optional(sequence(complex64))', 'optional(sequence(float16))', 'optional(sequence(float32))', 'optional(sequence(float64))', 'optional(sequence(int16))', 'optional(sequence(int32))', 'optional(sequence(int64))', 'optional(sequence(int8))', 'optional(sequence(string))', 'optional(sequence(uint16))', 'optional(sequence(uint32))', 'optional(sequence(uint64))', 'optional(sequence(uint8))', 'optional(string)', 'optional(uint16)', 'optional(uint32)', 'optional(uint64)', 'optional(uint8)', 'sequence(bool)', 'sequence(complex128)', 'sequence(complex64)', 'sequence(float16)', 'sequence(float32)', 'sequence(float64)', 'sequence(int16)', 'sequence(int32)', 'sequence(int64)', 'sequence(int8)', 'sequence(string)', 'sequence(uint16)', 'sequence(uint32)', 'sequence(uint64)', 'sequence(uint8)', 'string', 'uint16', 'uint32', 'uint4', 'uint64', 'uint8'])
_630 = P('input', _629, 'V', 'single')
_631 = (_630, )
_632 = P('output', _629, 'V', 'single')
_633 = (_632, )
_634 = frozenset(['bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'optional(bool)', 'optional(complex128)', 'optional(complex64)', 'optional(float16)', 'optional(float32)', 'optional(float64)', 'optional(int16)', 'optional(int32)', 'optional(int64)', 'optional(int8)', 'optional(sequence(bool))', 'optional(sequence(complex128))', 'optional(sequence(complex64))', 'optional(sequence(float16))', 'optional(sequence(float32))', 'optional(sequence(float64))', 'optional(sequence(int16))', 'optional(sequence(int32))', 'optional(sequence(int64))', 'optional(sequence(int8))', 'optional(sequence(string))', 'optional(sequence(uint16))', 'optional(sequence(uint32))', 'optional(sequence(uint64))', 'optional(sequence(uint8))', 'optional(string)', 'optional(uint16)', 'optional(uint32)', 'optional(uint64)', 'optional(uint8)', 'sequence(bool)', 'sequence(complex128)', 'sequence(complex64)', 'sequence(float16)', 'sequence(float32)', 'sequence(float64)', 'sequence(int16)', 'sequence(int32)', 'sequence(int64)', 'sequence(int8)', 'sequence(string)', 'sequence(uint16)', 'sequence(uint32)', 'sequence(uint64)', 'sequence(uint8)', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'])
_635 = P('input', _634, 'V', 'single')
_636 = (_635, )
_637 = P('output', _634, 'V', 'single')
_638 = (_637, )
_639 = P('cond', _60, 'B', 'single')
_640 = (_639, )
_641 = P('outputs', _293, '', 'variadic')
_642 = (_641, )
_643 = A('graph', False, True, None)
_644 = {'else_branch': _643, 'then_branch': _643}
_645 = frozenset(['bool', 'complex128', 'complex64', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'sequence(bool)', 'sequence(complex128)', 'sequence(complex64)', 'sequence(float16)', 'sequence(float32)', 'sequence(float64)', 'sequence(int16)', 'sequence(int32)', 'sequence(int64)', 'sequence(int8)', 'sequence(string)', 'sequence(uint16)', 'sequence(uint32)', 'sequence(uint64)', 'sequence(uint8)', 'string', 'uint16', 'uint32', 'uint64', 'uint8'])
_646 = P('outputs', _645, '', 'variadic')
_647 = (_646, )
_648 = frozenset(['bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'optional(bfloat16)', 'optional(bool)', 'optional(complex128)', 'optional(complex64)', 'optional(float16)', 'optional(float32)', 'optional(float64)', 'optional(int16)', 'optional(int32)', 'optional(int64)', 'optional(int8)', 'optional(sequence(bfloat16))', 'optional(sequence(bool))', 'optional(sequence(complex128))', 'optional(sequence(complex64))', 'optional(sequence(float16))', 'optional(sequence(float32))', 'optional(sequence(float64))', 'optional(sequence(int16))', 'optional(sequence(int32))', 'optional(sequence(int64))', 'optional(sequence(int8))', 'optional(sequence(string))', 'optional(sequence(uint16))', 'optional(sequence(uint32))', 'optional(sequence(uint64))', 'optional(sequence(uint8))', 'optional(string)', 'optional(uint16)', 'optional(uint32)', 'optional(uint64)', 'optional(uint8)', 'sequence(bfloat16)', 'sequence(bool)', 'sequence(complex128)', 'sequence(complex64)', 'sequence(float16)', 'sequence(float32)', 'sequence(float64)', 'sequence(int16)', 'sequence(int32)', 'sequence(int64)', 'sequence(int8)', 'sequence(string)', 'sequence(uint16)', 'sequence(uint32)', 'sequence(uint64)', 'sequence(uint8)', 'string', 'uint16', 'uint32', 'uint64', 'uint8'])
_649 = P('outputs', _648, '', 'variadic')
_650 = (_649, )
_651 = frozenset(['bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'int16', 'int32', 'int64', 'int8', 'optional(bfloat16)', 'optional(bool)', 'optional(complex128)', 'optional(complex64)', 'optional(float16)', 'optional(float32)', 'optional(float64)', 'optional(float8_e4m3fn)', 'optional(float8_e4m3fnuz)', 'optional(float8_e5m2)', 'optional(float8_e5m2fnuz)', 'optional(int16)', 'optional(int32)', 'optional(int64)', 'optional(int8)', 'optional(sequence(bfloat16))', 'optional(sequence(bool))', 'optional(sequence(complex128))', 'optional(sequence(complex64))', 'optional(sequence(float16))', 'optional(sequence(float32))', 'optional(sequence(float64))', 'optional(sequence(int16))', 'optional(sequence(int32))', 'optional(sequence(int64))', 'optional(sequence(int8))', 'optional(sequence(string))', 'optional(sequence(uint16))', 'optional(sequence(uint32))', 'optional(sequence(uint64))', 'optional(sequence(uint8))', 'optional(string)', 'optional(uint16)', 'optional(uint32)', 'optional(uint64)', 'optional(uint8)', 'sequence(bfloat16)', 'sequence(bool)', 'sequence(complex128)', 'sequence(complex64)', 'sequence(float16)', 'sequence(float32)', 'sequence(float64)', 'sequence(float8_e4m3fn)', 'sequence(float8_e4m3fnuz)', 'sequence(float8_e5m2)', 'sequence(float8_e5m2fnuz)', 'sequence(int16)', 'sequence(int32)', 'sequence(int64)', 'sequence(int8)', 'sequence(string)', 'sequence(uint16)', 'sequence(uint32)', 'sequence(uint64)', 'sequence(uint8)', 'string', 'uint16', 'uint32', 'uint64', 'uint8'])
_652 = P('outputs', _651, '', 'variadic')
_653 = (_652, )
_654 = frozenset(['bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'int16', 'int32', 'int4', 'int64', 'int8', 'optional(bfloat16)', 'optional(bool)', 'optional(complex128)', 'optional(complex64)', 'optional(float16)', 'optional(float32)', 'optional(float64)', 'optional(float8_e4m3fn)', 'optional(float8_e4m3fnuz)', 'optional(float8_e5m2)', 'optional(float8_e5m2fnuz)', 'optional(int16)', 'optional(int32)', 'optional(int4)', 'optional(int64)', 'optional(int8)', 'optional(sequence(bfloat16))', 'optional(sequence(bool))', 'optional(sequence(complex128))', 'optional(sequence(complex64))', 'optional(sequence(float16))', 'optional(sequence(float32))', 'optional(sequence(float64))', 'optional(sequence(int16))', 'optional(sequence(int32))', 'optional(sequence(int64))', 'optional(sequence(int8))', 'optional(sequence(string))', 'optional(sequence(uint16))', 'optional(sequence(uint32))', 'optional(sequence(uint64))', 'optional(sequence(uint8))', 'optional(string)', 'optional(uint16)', 'optional(uint32)', 'optional(uint4)', 'optional(uint64)', 'optional(uint8)', 'sequence(bfloat16)', 'sequence(bool)', 'sequence(complex128)', 'sequence(complex64)', 'sequence(float16)', 'sequence(float32)', 'sequence(float64)', 'sequence(float8_e4m3fn)', 'sequence(float8_e4m3fnuz)', 'sequence(float8_e5m2)', 'sequence(float8_e5m2fnuz)', 'sequence(int16)', 'sequence(int32)', 'sequence(int4)', 'sequence(int64)', 'sequence(int8)', 'sequence(string)', 'sequence(uint16)', 'sequence(uint32)', 'sequence(uint4)', 'sequence(uint64)', 'sequence(uint8)', 'string', 'uint16', 'uint32', 'uint4', 'uint64', 'uint8'])
_655 = P('outputs', _654, '', 'variadic')
_656 = (_655, )
_657 = frozenset(['bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'int16', 'int32', 'int4', 'int64', 'int8', 'optional(bfloat16)', 'optional(bool)', 'optional(complex128)', 'optional(complex64)', 'optional(float16)', 'optional(float32)', 'optional(float4_e2m1fn)', 'optional(float64)', 'optional(float8_e4m3fn)', 'optional(float8_e4m3fnuz)', 'optional(float8_e5m2)', 'optional(float8_e5m2fnuz)', 'optional(int16)', 'optional(int32)', 'optional(int4)', 'optional(int64)', 'optional(int8)', 'optional(sequence(bfloat16))', 'optional(sequence(bool))', 'optional(sequence(complex128))', 'optional(sequence(complex64))', 'optional(sequence(float16))', 'optional(sequence(float32))', 'optional(sequence(float64))', 'optional(sequence(int16))', 'optional(sequence(int32))', 'optional(sequence(int64))', 'optional(sequence(int8))', 'optional(sequence(string))', 'optional(sequence(uint16))', 'optional(sequence(uint32))', 'optional(sequence(uint64))', 'optional(sequence(uint8))', 'optional(string)', 'optional(uint16)', 'optional(uint32)', 'optional(uint4)', 'optional(uint64)', 'optional(uint8)', 'sequence(bfloat16)', 'sequence(bool)', 'sequence(complex128)', 'sequence(complex64)', 'sequence(float16)', 'sequence(float32)', 'sequence(float4_e2m1fn)', 'sequence(float64)', 'sequence(float8_e4m3fn)', 'sequence(float8_e4m3fnuz)', 'sequence(float8_e5m2)', 'sequence(float8_e5m2fnuz)', 'sequence(int16)', 'sequence(int32)', 'sequence(int4)', 'sequence(int64)', 'sequence(int8)', 'sequence(string)', 'sequence(uint16)', 'sequence(uint32)', 'sequence(uint4)', 'sequence(uint64)', 'sequence(uint8)', 'string', 'uint16', 'uint32', 'uint4', 'uint64', 'uint8'])
_658 = P('outputs', _657, '', 'variadic')
_659 = (_658, )
_660 = frozenset(['bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int32', 'int4', 'int64', 'int8', 'optional(bfloat16)', 'optional(bool)', 'optional(complex128)', 'optional(complex64)', 'optional(float16)', 'optional(float32)', 'optional(float4_e2m1fn)', 'optional(float64)', 'optional(float8_e4m3fn)', 'optional(float8_e4m3fnuz)', 'optional(float8_e5m2)', 'optional(float8_e5m2fnuz)', 'optional(float8_e8m0fnu)', 'optional(int16)', 'optional(int32)', 'optional(int4)', 'optional(int64)', 'optional(int8)', 'optional(sequence(bfloat16))', 'optional(sequence(bool))', 'optional(sequence(complex128))', 'optional(sequence(complex64))', 'optional(sequence(float16))', 'optional(sequence(float32))', 'optional(sequence(float64))', 'optional(sequence(int16))', 'optional(sequence(int32))', 'optional(sequence(int64))', 'optional(sequence(int8))', 'optional(sequence(string))', 'optional(sequence(uint16))', 'optional(sequence(uint32))', 'optional(sequence(uint64))', 'optional(sequence(uint8))', 'optional(string)', 'optional(uint16)', 'optional(uint32)', 'optional(uint4)', 'optional(uint64)', 'optional(uint8)', 'sequence(bfloat16)', 'sequence(bool)', 'sequence(complex128)', 'sequence(complex64)', 'sequence(float16)', 'sequence(float32)', 'sequence(float4_e2m1fn)', 'sequence(float64)', 'sequence(float8_e4m3fn)', 'sequence(float8_e4m3fnuz)', 'sequence(float8_e5m2)', 'sequence(float8_e5m2fnuz)', 'sequence(float8_e8m0fnu)', 'sequence(int16)', 'sequence(int32)', 'sequence(int4)', 'sequence(int64)', 'sequence(int8)', 'sequence(string)', 'sequence(uint16)', 'sequence(uint32)', 'sequence(uint4)', 'sequence(uint64)', 'sequence(uint8)', 'string', 'uint16', 'uint32', 'uint4', 'uint64', 'uint8'])
_661 = P('outputs', _660, '', 'variadic')
_662 = (_661, )
_663 = frozenset(['bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'optional(bfloat16)', 'optional(bool)', 'optional(complex128)', 'optional(complex64)', 'optional(float16)', 'optional(float32)', 'optional(float4_e2m1fn)', 'optional(float64)', 'optional(float8_e4m3fn)', 'optional(float8_e4m3fnuz)', 'optional(float8_e5m2)', 'optional(float8_e5m2fnuz)', 'optional(float8_e8m0fnu)', 'optional(int16)', 'optional(int2)', 'optional(int32)', 'optional(int4)', 'optional(int64)', 'optional(int8)', 'optional(sequence(bfloat16))', 'optional(sequence(bool))', 'optional(sequence(complex128))', 'optional(sequence(complex64))', 'optional(sequence(float16))', 'optional(sequence(float32))', 'optional(sequence(float64))', 'optional(sequence(int16))', 'optional(sequence(int32))', 'optional(sequence(int64))', 'optional(sequence(int8))', 'optional(sequence(string))', 'optional(sequence(uint16))', 'optional(sequence(uint32))', 'optional(sequence(uint64))', 'optional(sequence(uint8))', 'optional(string)', 'optional(uint16)', 'optional(uint2)', 'optional(uint32)', 'optional(uint4)', 'optional(uint64)', 'optional(uint8)', 'sequence(bfloat16)', 'sequence(bool)', 'sequence(complex128)', 'sequence(complex64)', 'sequence(float16)', 'sequence(float32)', 'sequence(float4_e2m1fn)', 'sequence(float64)', 'sequence(float8_e4m3fn)', 'sequence(float8_e4m3fnuz)', 'sequence(float8_e5m2)', 'sequence(float8_e5m2fnuz)', 'sequence(float8_e8m0fnu)', 'sequence(int16)', 'sequence(int2)', 'sequence(int32)', 'sequence(int4)', 'sequence(int64)', 'sequence(int8)', 'sequence(string)', 'sequence(uint16)', 'sequence(uint2)', 'sequence(uint32)', 'sequence(uint4)', 'sequence(uint64)', 'sequence(uint8)', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'])
_664 = P('outputs', _663, '', 'variadic')
_665 = (_664, )
_666 = P('encoded_stream', _446, 'T1', 'single')
_667 = (_666, )
_668 = P('image', _446, 'T2', 'single')
_669 = (_668, )
_670 = A('string', False, False, 'RGB')
_671 = {'pixel_format': _670}
_672 = (_18, _105, _28, )
_673 = {'consumed_inputs': _5, 'epsilon': _114}
_674 = {'epsilon': _114}
_675 = (_23, _120, _121, )
_676 = frozenset(['float32', 'float64'])
_677 = P('X', _676, 'T1', 'single')
_678 = (_677, )
_679 = P('Y', _60, 'T2', 'single')
_680 = (_679, )
_681 = {'detect_negative': _70, 'detect_positive': _70}
_682 = P('X', _470, 'T1', 'single')
_683 = (_682, )
_684 = P('X', _0, 'T1', 'single')
_685 = (_684, )
_686 = P('X', _22, 'T1', 'single')
_687 = (_686, )
_688 = A('float', False, False, 9.999999747378752e-05)
_689 = A('float', False, False, 0.75)
_690 = {'alpha': _688, 'beta': _689, 'bias': _258, 'size': _149}
_691 = P('initial_c', _0, 'T', 'optional')
_692 = P('P', _0, 'T', 'optional')
_693 = (_1, _360, _520, _361, _521, _522, _691, _692, )
_694 = P('Y_c', _0, 'T', 'optional')
_695 = (_524, _529, _694, )
_696 = {'activation_alpha': _323, 'activation_beta': _323, 'activations': _325, 'clip': _88, 'direction': _531, 'hidden_size': _32, 'input_forget': _33, 'output_sequence': _33}
_697 = {'activation_alpha': _323, 'activation_beta': _323, 'activations': _325, 'clip': _88, 'direction': _531, 'hidden_size': _32, 'input_forget': _33}
_698 = {'activation_alpha': _323, 'activation_beta': _323, 'activations': _325, 'clip': _88, 'direction': _531, 'hidden_size': _32, 'input_forget': _33, 'layout': _33}
_699 = P('initial_c', _22, 'T', 'optional')
_700 = P('P', _22, 'T', 'optional')
_701 = (_101, _364, _535, _365, _521, _536, _699, _700, )
_702 = P('Y_c', _22, 'T', 'optional')
_703 = (_538, _539, _702, )
_704 = P('Scale', _22, 'V', 'single')
_705 = P('B', _22, 'V', 'optional')
_706 = (_101, _704, _705, )
_707 = P('Y', _22, 'V', 'single')
_708 = P('Mean', _676, 'U', 'optional')
_709 = P('InvStdDev', _676, 'U', 'optional')
_710 = (_707, _708, _709, )
_711 = {'axis': _93, 'epsilon': _114, 'stash_type': _70}
_712 = P('Scale', _22, 'T', 'single')
_713 = (_101, _712, _365, )
_714 = frozenset(['bfloat16', 'float32'])
_715 = P('Mean', _714, 'U', 'optional')
_716 = P('InvStdDev', _714, 'U', 'optional')
_717 = (_103, _715, _716, )
_718 = A('float', False, False, 0.009999999776482582)
_719 = {'alpha': _718, 'consumed_inputs': _5}
_720 = {'alpha': _718}
_721 = P('query', _241, 'T', 'single')
_722 = P('key', _241, 'T', 'single')
_723 = P('value', _241, 'T', 'single')
_724 = P('past_state', _241, 'S', 'optional')
_725 = P('decay', _241, 'T', 'optional')
_726 = P('beta', _241, 'T', 'optional')
_727 = (_721, _722, _723, _724, _725, _726, )
_728 = P('present_state', _241, 'S', 'single')
_729 = (_247, _728, )
_730 = A('int', False, False, 64)
_731 = A('string', False, False, 'gated_delta')
_732 = {'chunk_size': _730, 'kv_num_heads': _149, 'q_num_heads': _149, 'scale': _89, 'update_rule': _731}
_733 = P('states', _241, 'S', 'optional')
_734 = (_247, _728, _733, )
_735 = {'chunk_size': _730, 'kv_num_heads': _149, 'q_num_heads': _149, 'scale': _89, 'update_rule': _731, 'v_num_heads': _33}
_736 = P('M', _53, 'I', 'optional')
_737 = P('cond', _60, 'B', 'optional')
_738 = P('v_initial', _293, '', 'variadic')
_739 = (_736, _737, _738, )
_740 = P('v_final_and_scan_outputs', _293, '', 'variadic')
_741 = (_740, )
_742 = {'body': _643}
_743 = P('v_initial', _645, '', 'variadic')
_744 = (_736, _737, _743, )
_745 = P('v_final_and_scan_outputs', _645, '', 'variadic')
_746 = (_745, )
_747 = P('v_initial', _648, '', 'variadic')
_748 = (_736, _737, _747, )
_749 = P('v_final_and_scan_outputs', _648, '', 'variadic')
_750 = (_749, )
_751 = P('v_initial', _651, '', 'variadic')
_752 = (_736, _737, _751, )
_753 = P('v_final_and_scan_outputs', _651, '', 'variadic')
_754 = (_753, )
_755 = P('v_initial', _654, '', 'variadic')
_756 = (_736, _737, _755, )
_757 = P('v_final_and_scan_outputs', _654, '', 'variadic')
_758 = (_757, )
_759 = P('v_initial', _657, '', 'variadic')
_760 = (_736, _737, _759, )
_761 = P('v_final_and_scan_outputs', _657, '', 'variadic')
_762 = (_761, )
_763 = P('v_initial', _660, '', 'variadic')
_764 = (_736, _737, _763, )
_765 = P('v_final_and_scan_outputs', _660, '', 'variadic')
_766 = (_765, )
_767 = P('v_initial', _663, '', 'variadic')
_768 = (_736, _737, _767, )
_769 = P('v_final_and_scan_outputs', _663, '', 'variadic')
_770 = (_769, )
_771 = {'axis': _93, 'p': _568}
_772 = {'auto_pad': _95, 'kernel_shape': _5, 'p': _566, 'pads': _5, 'strides': _5}
_773 = {'auto_pad': _95, 'kernel_shape': _96, 'p': _568, 'pads': _5, 'strides': _5}
_774 = {'auto_pad': _95, 'ceil_mode': _33, 'dilations': _5, 'kernel_shape': _96, 'p': _568, 'pads': _5, 'strides': _5}
_775 = P('A', _367, 'T1', 'single')
_776 = P('B', _367, 'T2', 'single')
_777 = P('a_zero_point', _367, 'T1', 'optional')
_778 = P('b_zero_point', _367, 'T2', 'optional')
_779 = (_775, _776, _777, _778, )
_780 = P('Y', _373, 'T3', 'single')
_781 = (_780, )
_782 = P('data_0', _0, 'T', 'variadic')
_783 = (_782, )
_784 = P('max', _0, 'T', 'single')
_785 = (_784, )
_786 = P('data_0', _7, 'T', 'variadic')
_787 = (_786, )
_788 = P('max', _7, 'T', 'single')
_789 = (_788, )
_790 = P('data_0', _13, 'T', 'variadic')
_791 = (_790, )
_792 = P('max', _13, 'T', 'single')
_793 = (_792, )
_794 = P('Indices', _53, 'I', 'optional')
_795 = (_3, _794, )
_796 = {'auto_pad': _95, 'kernel_shape': _96, 'pads': _5, 'storage_order': _33, 'strides': _5}
_797 = {'auto_pad': _95, 'ceil_mode': _33, 'dilations': _5, 'kernel_shape': _96, 'pads': _5, 'storage_order': _33, 'strides': _5}
_798 = frozenset(['float16', 'float32', 'float64', 'int8', 'uint8'])
_799 = P('X', _798, 'T', 'single')
_800 = (_799, )
_801 = P('Y', _798, 'T', 'single')
_802 = (_801, _794, )
_803 = frozenset(['bfloat16', 'float16', 'float32', 'float64', 'int8', 'uint8'])
_804 = P('X', _803, 'T', 'single')
_805 = (_804, )
_806 = P('Y', _803, 'T', 'single')
_807 = (_806, _794, )
_808 = P('rois', _0, 'T', 'single')
_809 = (_1, _808, )
_810 = {'pooled_shape': _96, 'spatial_scale': _258}
_811 = P('rois', _22, 'T', 'single')
_812 = (_101, _811, )
_813 = P('I', _53, 'T2', 'single')
_814 = P('output_shape', _53, 'T2', 'optional')
_815 = (_684, _813, _814, )
_816 = P('output', _0, 'T1', 'single')
_817 = (_816, )
_818 = {'kernel_shape': _96, 'pads': _5, 'strides': _5}
_819 = (_686, _813, _814, )
_820 = (_106, )
_821 = P('data_0', _22, 'T', 'variadic')
_822 = (_821, )
_823 = P('mean', _22, 'T', 'single')
_824 = (_823, )
_825 = A('int', True, False, (0, 2, 3))
_826 = {'axes': _825}
_827 = A('float', False, False, 9.999999717180685e-10)
_828 = {'axes': _825, 'epsilon': _827}
_829 = P('num_mel_bins', _172, 'T1', 'single')
_830 = P('dft_length', _172, 'T1', 'single')
_831 = P('sample_rate', _172, 'T1', 'single')
_832 = P('lower_edge_hertz', _22, 'T2', 'single')
_833 = P('upper_edge_hertz', _22, 'T2', 'single')
_834 = (_829, _830, _831, _832, _833, )
_835 = P('output', _13, 'T3', 'single')
_836 = (_835, )
_837 = {'output_datatype': _70}
_838 = P('min', _0, 'T', 'single')
_839 = (_838, )
_840 = P('min', _7, 'T', 'single')
_841 = (_840, )
_842 = P('min', _13, 'T', 'single')
_843 = (_842, )
_844 = P('C', _7, 'T', 'single')
_845 = (_844, )
_846 = {'fmod': _33}
_847 = P('output', _172, 'T2', 'single')
_848 = (_847, )
_849 = A('int', False, False, 6)
_850 = {'dtype': _849, 'sample_size': _70, 'seed': _88}
_851 = frozenset(['float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8'])
_852 = P('X', _851, 'T', 'single')
_853 = (_852, )
_854 = P('Y', _851, 'T', 'single')
_855 = (_854, )
_856 = frozenset(['bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8'])
_857 = P('X', _856, 'T', 'single')
_858 = (_857, )
_859 = P('Y', _856, 'T', 'single')
_860 = (_859, )
_861 = P('target', _172, 'Tind', 'single')
_862 = P('weight', _0, 'T', 'optional')
_863 = (_18, _861, _862, )
_864 = P('loss', _0, 'T', 'single')
_865 = (_864, )
_866 = A('string', False, False, 'mean')
_867 = {'ignore_index': _32, 'reduction': _866}
_868 = P('weight', _22, 'T', 'optional')
_869 = (_23, _861, _868, )
_870 = P('loss', _22, 'T', 'single')
_871 = (_870, )
_872 = P('boxes', _253, '', 'single')
_873 = P('scores', _253, '', 'single')
_874 = P('max_output_boxes_per_class', _53, '', 'optional')
_875 = P('iou_threshold', _253, '', 'optional')
_876 = P('score_threshold', _253, '', 'optional')
_877 = (_872, _873, _874, _875, _876, )
_878 = P('selected_indices', _53, '', 'single')
_879 = (_878, )
_880 = {'center_point_box': _33}
_881 = P('X', _293, 'T', 'single')
_882 = (_881, )
_883 = P('Y', _53, '', 'single')
_884 = (_883, )
_885 = P('X', _260, 'T', 'single')
_886 = (_885, )
_887 = P('X', _60, 'T', 'single')
_888 = (_887, )
_889 = P('Y', _60, 'T', 'single')
_890 = (_889, )
_891 = P('indices', _7, 'T1', 'single')
_892 = P('depth', _7, 'T2', 'single')
_893 = P('values', _293, 'T3', 'single')
_894 = (_891, _892, _893, )
_895 = P('output', _293, 'T3', 'single')
_896 = (_895, )
_897 = P('values', _260, 'T3', 'single')
_898 = (_891, _892, _897, )
_899 = P('output', _260, 'T3', 'single')
_900 = (_899, )
_901 = P('input', _645, 'V', 'optional')
_902 = (_901, )
_903 = frozenset(['optional(bool)', 'optional(complex128)', 'optional(complex64)', 'optional(float16)', 'optional(float32)', 'optional(float64)', 'optional(int16)', 'optional(int32)', 'optional(int64)', 'optional(int8)', 'optional(sequence(bool))', 'optional(sequence(complex128))', 'optional(sequence(complex64))', 'optional(sequence(float16))', 'optional(sequence(float32))', 'optional(sequence(float64))', 'optional(sequence(int16))', 'optional(sequence(int32))', 'optional(sequence(int64))', 'optional(sequence(int8))', 'optional(sequence(string))', 'optional(sequence(uint16))', 'optional(sequence(uint32))', 'optional(sequence(uint64))', 'optional(sequence(uint8))', 'optional(string)', 'optional(uint16)', 'optional(uint32)', 'optional(uint64)', 'optional(uint8)'])
_904 = P('output', _903, 'O', 'single')
_905 = (_904, )
_906 = A('type', False, False, None)
_907 = {'type': _906}
_908 = frozenset(['bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'sequence(bfloat16)', 'sequence(bool)', 'sequence(complex128)', 'sequence(complex64)', 'sequence(float16)', 'sequence(float32)', 'sequence(float4_e2m1fn)', 'sequence(float64)', 'sequence(float6_e2m3fn)', 'sequence(float6_e3m2fn)', 'sequence(float8_e4m3fn)', 'sequence(float8_e4m3fnuz)', 'sequence(float8_e5m2)', 'sequence(float8_e5m2fnuz)', 'sequence(float8_e8m0fnu)', 'sequence(int16)', 'sequence(int2)', 'sequence(int32)', 'sequence(int4)', 'sequence(int64)', 'sequence(int8)', 'sequence(string)', 'sequence(uint16)', 'sequence(uint2)', 'sequence(uint32)', 'sequence(uint4)', 'sequence(uint64)', 'sequence(uint8)', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'])
_909 = P('input', _908, 'V', 'optional')
_910 = (_909, )
_911 = frozenset(['optional(bfloat16)', 'optional(bool)', 'optional(complex128)', 'optional(complex64)', 'optional(float16)', 'optional(float32)', 'optional(float4_e2m1fn)', 'optional(float64)', 'optional(float6_e2m3fn)', 'optional(float6_e3m2fn)', 'optional(float8_e4m3fn)', 'optional(float8_e4m3fnuz)', 'optional(float8_e5m2)', 'optional(float8_e5m2fnuz)', 'optional(float8_e8m0fnu)', 'optional(int16)', 'optional(int2)', 'optional(int32)', 'optional(int4)', 'optional(int64)', 'optional(int8)', 'optional(sequence(bfloat16))', 'optional(sequence(bool))', 'optional(sequence(complex128))', 'optional(sequence(complex64))', 'optional(sequence(float16))', 'optional(sequence(float32))', 'optional(sequence(float4_e2m1fn))', 'optional(sequence(float64))', 'optional(sequence(float6_e2m3fn))', 'optional(sequence(float6_e3m2fn))', 'optional(sequence(float8_e4m3fn))', 'optional(sequence(float8_e4m3fnuz))', 'optional(sequence(float8_e5m2))', 'optional(sequence(float8_e5m2fnuz))', 'optional(sequence(float8_e8m0fnu))', 'optional(sequence(int16))', 'optional(sequence(int2))', 'optional(sequence(int32))', 'optional(sequence(int4))', 'optional(sequence(int64))', 'optional(sequence(int8))', 'optional(sequence(string))', 'optional(sequence(uint16))', 'optional(sequence(uint2))', 'optional(sequence(uint32))', 'optional(sequence(uint4))', 'optional(sequence(uint64))', 'optional(sequence(uint8))', 'optional(string)', 'optional(uint16)', 'optional(uint2)', 'optional(uint32)', 'optional(uint4)', 'optional(uint64)', 'optional(uint8)'])
_912 = P('output', _911, 'O', 'single')
_913 = (_912, )
_914 = P('input', _903, 'O', 'single')
_915 = (_914, )
_916 = P('output', _645, 'V', 'single')
_917 = (_916, )
_918 = frozenset(['bool', 'complex128', 'complex64', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'optional(bool)', 'optional(complex128)', 'optional(complex64)', 'optional(float16)', 'optional(float32)', 'optional(float64)', 'optional(int16)', 'optional(int32)', 'optional(int64)', 'optional(int8)', 'optional(sequence(bool))', 'optional(sequence(complex128))', 'optional(sequence(complex64))', 'optional(sequence(float16))', 'optional(sequence(float32))', 'optional(sequence(float64))', 'optional(sequence(int16))', 'optional(sequence(int32))', 'optional(sequence(int64))', 'optional(sequence(int8))', 'optional(sequence(string))', 'optional(sequence(uint16))', 'optional(sequence(uint32))', 'optional(sequence(uint64))', 'optional(sequence(uint8))', 'optional(string)', 'optional(uint16)', 'optional(uint32)', 'optional(uint64)', 'optional(uint8)', 'sequence(bool)', 'sequence(complex128)', 'sequence(complex64)', 'sequence(float16)', 'sequence(float32)', 'sequence(float64)', 'sequence(int16)', 'sequence(int32)', 'sequence(int64)', 'sequence(int8)', 'sequence(string)', 'sequence(uint16)', 'sequence(uint32)', 'sequence(uint64)', 'sequence(uint8)', 'string', 'uint16', 'uint32', 'uint64', 'uint8'])
_919 = P('input', _918, 'O', 'single')
_920 = (_919, )
_921 = frozenset(['bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'optional(bfloat16)', 'optional(bool)', 'optional(complex128)', 'optional(complex64)', 'optional(float16)', 'optional(float32)', 'optional(float4_e2m1fn)', 'optional(float64)', 'optional(float6_e2m3fn)', 'optional(float6_e3m2fn)', 'optional(float8_e4m3fn)', 'optional(float8_e4m3fnuz)', 'optional(float8_e5m2)', 'optional(float8_e5m2fnuz)', 'optional(float8_e8m0fnu)', 'optional(int16)', 'optional(int2)', 'optional(int32)', 'optional(int4)', 'optional(int64)', 'optional(int8)', 'optional(sequence(bfloat16))', 'optional(sequence(bool))', 'optional(sequence(complex128))', 'optional(sequence(complex64))', 'optional(sequence(float16))', 'optional(sequence(float32))', 'optional(sequence(float4_e2m1fn))', 'optional(sequence(float64))', 'optional(sequence(float6_e2m3fn))', 'optional(sequence(float6_e3m2fn))', 'optional(sequence(float8_e4m3fn))', 'optional(sequence(float8_e4m3fnuz))', 'optional(sequence(float8_e5m2))', 'optional(sequence(float8_e5m2fnuz))', 'optional(sequence(float8_e8m0fnu))', 'optional(sequence(int16))', 'optional(sequence(int2))', 'optional(sequence(int32))', 'optional(sequence(int4))', 'optional(sequence(int64))', 'optional(sequence(int8))', 'optional(sequence(string))', 'optional(sequence(uint16))', 'optional(sequence(uint2))', 'optional(sequence(uint32))', 'optional(sequence(uint4))', 'optional(sequence(uint64))', 'optional(sequence(uint8))', 'optional(string)', 'optional(uint16)', 'optional(uint2)', 'optional(uint32)', 'optional(uint4)', 'optional(uint64)', 'optional(uint8)', 'sequence(bfloat16)', 'sequence(bool)', 'sequence(complex128)', 'sequence(complex64)', 'sequence(float16)', 'sequence(float32)', 'sequence(float4_e2m1fn)', 'sequence(float64)', 'sequence(float6_e2m3fn)', 'sequence(float6_e3m2fn)', 'sequence(float8_e4m3fn)', 'sequence(float8_e4m3fnuz)', 'sequence(float8_e5m2)', 'sequence(float8_e5m2fnuz)', 'sequence(float8_e8m0fnu)', 'sequence(int16)', 'sequence(int2)', 'sequence(int32)', 'sequence(int4)', 'sequence(int64)', 'sequence(int8)', 'sequence(string)', 'sequence(uint16)', 'sequence(uint2)', 'sequence(uint32)', 'sequence(uint4)', 'sequence(uint64)', 'sequence(uint8)', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'])
_922 = P('input', _921, 'O', 'single')
_923 = (_922, )
_924 = P('output', _908, 'V', 'single')
_925 = (_924, )
_926 = P('output', _60, 'B', 'single')
_927 = (_926, )
_928 = P('input', _918, 'O', 'optional')
_929 = (_928, )
_930 = P('input', _921, 'O', 'optional')
_931 = (_930, )
_932 = P('slope', _0, 'T', 'single')
_933 = (_1, _932, )
_934 = P('X', _35, 'T', 'single')
_935 = P('slope', _35, 'T', 'single')
_936 = (_934, _935, )
_937 = P('X', _42, 'T', 'single')
_938 = P('slope', _42, 'T', 'single')
_939 = (_937, _938, )
_940 = P('X', _446, 'T', 'single')
_941 = (_940, )
_942 = frozenset(['uint32', 'uint8'])
_943 = P('Y', _942, 'TStorage', 'single')
_944 = (_943, )
_945 = {'axis': _93, 'bits': _32, 'group_size': _32, 'output_type': _568, 'radix': _32}
_946 = A('string', False, False, 'constant')
_947 = {'mode': _946, 'paddings': _96, 'value': _89}
_948 = {'mode': _946, 'pads': _96, 'value': _89}
_949 = P('pads', _53, '', 'single')
_950 = P('constant_value', _7, 'T', 'optional')
_951 = (_66, _949, _950, )
_952 = {'mode': _946}
_953 = P('constant_value', _260, 'T', 'optional')
_954 = (_545, _949, _953, )
_955 = P('axes', _172, 'Tind', 'optional')
_956 = (_545, _949, _953, _955, )
_957 = P('data', _330, 'T', 'single')
_958 = P('constant_value', _330, 'T', 'optional')
_959 = (_957, _949, _958, _955, )
_960 = P('data', _333, 'T', 'single')
_961 = P('constant_value', _333, 'T', 'optional')
_962 = (_960, _949, _961, _955, )
_963 = P('data', _336, 'T', 'single')
_964 = P('constant_value', _336, 'T', 'optional')
_965 = (_963, _949, _964, _955, )
_966 = P('data', _339, 'T', 'single')
_967 = P('constant_value', _339, 'T', 'optional')
_968 = (_966, _949, _967, _955, )
_969 = (_1, _3, )
_970 = P('Z', _0, 'T', 'single')
_971 = (_970, )
_972 = frozenset(['float16', 'float32', 'float64', 'int32', 'int64'])
_973 = P('X', _972, 'T', 'single')
_974 = P('Y', _7, 'T1', 'single')
_975 = (_973, _974, )
_976 = P('Z', _972, 'T', 'single')
_977 = (_976, )
_978 = frozenset(['bfloat16', 'float16', 'float32', 'float64', 'int32', 'int64'])
_979 = P('X', _978, 'T', 'single')
_980 = (_979, _974, )
_981 = P('Z', _978, 'T', 'single')
_982 = (_981, )
_983 = P('Y', _13, 'T1', 'single')
_984 = (_979, _983, )
_985 = P('x_zero_point', _367, 'T1', 'single')
_986 = P('w_scale', _253, '', 'single')
_987 = P('w_zero_point', _367, 'T2', 'single')
_988 = P('y_zero_point', _367, 'T3', 'single')
_989 = P('B', _373, 'T4', 'optional')
_990 = (_368, _410, _985, _369, _986, _987, _479, _988, _989, )
_991 = P('y', _367, 'T3', 'single')
_992 = (_991, )
_993 = P('a', _367, 'T1', 'single')
_994 = P('a_scale', _253, '', 'single')
_995 = P('a_zero_point', _367, 'T1', 'single')
_996 = P('b', _367, 'T2', 'single')
_997 = P('b_scale', _253, '', 'single')
_998 = P('b_zero_point', _367, 'T2', 'single')
_999 = (_993, _994, _995, _996, _997, _998, _479, _988, )
_1000 = frozenset(['float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'int8', 'uint8'])
_1001 = P('a', _1000, 'T1', 'single')
_1002 = P('a_scale', _241, 'TS', 'single')
_1003 = P('a_zero_point', _1000, 'T1', 'single')
_1004 = P('b', _1000, 'T2', 'single')
_1005 = P('b_scale', _241, 'TS', 'single')
_1006 = P('b_zero_point', _1000, 'T2', 'single')
_1007 = P('y_scale', _241, 'TS', 'single')
_1008 = P('y_zero_point', _1000, 'T3', 'single')
_1009 = (_1001, _1002, _1003, _1004, _1005, _1006, _1007, _1008, )
_1010 = P('y', _1000, 'T3', 'single')
_1011 = (_1010, )
_1012 = frozenset(['float32', 'int32'])
_1013 = P('x', _1012, 'T1', 'single')
_1014 = P('y_zero_point', _367, 'T2', 'optional')
_1015 = (_1013, _479, _1014, )
_1016 = P('y', _367, 'T2', 'single')
_1017 = (_1016, )
_1018 = frozenset(['bfloat16', 'float16', 'float32', 'int32'])
_1019 = P('x', _1018, 'T1', 'single')
_1020 = P('y_scale', _1018, 'T1', 'single')
_1021 = P('y_zero_point', _1000, 'T2', 'optional')
_1022 = (_1019, _1020, _1021, )
_1023 = P('y', _1000, 'T2', 'single')
_1024 = (_1023, )
_1025 = {'axis': _70, 'saturate': _70}
_1026 = frozenset(['float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'int16', 'int4', 'int8', 'uint16', 'uint4', 'uint8'])
_1027 = P('y_zero_point', _1026, 'T2', 'optional')
_1028 = (_1019, _1020, _1027, )
_1029 = P('y', _1026, 'T2', 'single')
_1030 = (_1029, )
_1031 = {'axis': _70, 'block_size': _33, 'output_dtype': _33, 'saturate': _70}
_1032 = frozenset(['float4_e2m1fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'int16', 'int4', 'int8', 'uint16', 'uint4', 'uint8'])
_1033 = P('y_scale', _1018, 'T2', 'single')
_1034 = P('y_zero_point', _1032, 'T3', 'optional')
_1035 = (_1019, _1033, _1034, )
_1036 = P('y', _1032, 'T3', 'single')
_1037 = (_1036, )
_1038 = {'axis': _70, 'block_size': _33, 'output_dtype': _33, 'precision': _33, 'saturate': _70}
_1039 = frozenset(['bfloat16', 'float16', 'float32', 'float8_e8m0fnu', 'int32'])
_1040 = P('y_scale', _1039, 'T2', 'single')
_1041 = (_1019, _1040, _1034, )
_1042 = frozenset(['float4_e2m1fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'int16', 'int2', 'int4', 'int8', 'uint16', 'uint2', 'uint4', 'uint8'])
_1043 = P('y_zero_point', _1042, 'T3', 'optional')
_1044 = (_1019, _1040, _1043, )
_1045 = P('y', _1042, 'T3', 'single')
_1046 = (_1045, )
_1047 = frozenset(['float4_e2m1fn', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'int16', 'int2', 'int4', 'int8', 'uint16', 'uint2', 'uint4', 'uint8'])
_1048 = P('y_zero_point', _1047, 'T3', 'optional')
_1049 = (_1019, _1040, _1048, )
_1050 = P('y', _1047, 'T3', 'single')
_1051 = (_1050, )
_1052 = P('scale', _22, 'V', 'single')
_1053 = (_101, _1052, )
_1054 = (_707, )
_1055 = A('string', True, False, ('Tanh', 'Tanh'))
_1056 = {'activation_alpha': _323, 'activation_beta': _323, 'activations': _1055, 'clip': _88, 'direction': _531, 'hidden_size': _32, 'output_sequence': _33}
_1057 = {'activation_alpha': _323, 'activation_beta': _323, 'activations': _1055, 'clip': _88, 'direction': _531, 'hidden_size': _32}
_1058 = {'activation_alpha': _323, 'activation_beta': _323, 'activations': _1055, 'clip': _88, 'direction': _531, 'hidden_size': _32, 'layout': _33}
_1059 = {'dtype': _70, 'mean': _89, 'scale': _258, 'seed': _88, 'shape': _96}
_1060 = P('input', _293, 'T1', 'single')
_1061 = (_1060, )
_1062 = P('output', _0, 'T2', 'single')
_1063 = (_1062, )
_1064 = {'dtype': _32, 'mean': _89, 'scale': _258, 'seed': _88}
_1065 = P('input', _260, 'T1', 'single')
_1066 = (_1065, )
_1067 = P('output', _22, 'T2', 'single')
_1068 = (_1067, )
_1069 = {'dtype': _70, 'high': _258, 'low': _89, 'seed': _88, 'shape': _96}
_1070 = {'dtype': _32, 'high': _258, 'low': _89, 'seed': _88}
_1071 = frozenset(['float32', 'float64', 'int16', 'int32', 'int64'])
_1072 = P('start', _1071, 'T', 'single')
_1073 = P('limit', _1071, 'T', 'single')
_1074 = P('delta', _1071, 'T', 'single')
_1075 = (_1072, _1073, _1074, )
_1076 = P('output', _1071, 'T', 'single')
_1077 = (_1076, )
_1078 = frozenset(['bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64'])
_1079 = P('start', _1078, 'T', 'single')
_1080 = P('limit', _1078, 'T', 'single')
_1081 = P('delta', _1078, 'T', 'single')
_1082 = (_1079, _1080, _1081, )
_1083 = P('output', _1078, 'T', 'single')
_1084 = (_1083, )
_1085 = {'stash_type': _70}
_1086 = P('data', _35, 'T', 'single')
_1087 = (_1086, )
_1088 = P('reduced', _35, 'T', 'single')
_1089 = (_1088, )
_1090 = {'axes': _5, 'keepdims': _70}
_1091 = P('data', _42, 'T', 'single')
_1092 = (_1091, )
_1093 = P('reduced', _42, 'T', 'single')
_1094 = (_1093, )
_1095 = P('axes', _53, '', 'optional')
_1096 = (_1091, _1095, )
_1097 = {'keepdims': _70, 'noop_with_empty_axes': _33}
_1098 = (_467, _1095, )
_1099 = P('reduced', _22, 'T', 'single')
_1100 = (_1099, )
_1101 = frozenset(['float16', 'float32', 'float64', 'int32', 'int64', 'int8', 'uint32', 'uint64', 'uint8'])
_1102 = P('data', _1101, 'T', 'single')
_1103 = (_1102, )
_1104 = P('reduced', _1101, 'T', 'single')
_1105 = (_1104, )
_1106 = frozenset(['bfloat16', 'float16', 'float32', 'float64', 'int32', 'int64', 'int8', 'uint32', 'uint64', 'uint8'])
_1107 = P('data', _1106, 'T', 'single')
_1108 = (_1107, )
_1109 = P('reduced', _1106, 'T', 'single')
_1110 = (_1109, )
_1111 = (_1107, _1095, )
_1112 = frozenset(['bfloat16', 'bool', 'float16', 'float32', 'float64', 'int32', 'int64', 'int8', 'uint32', 'uint64', 'uint8'])
_1113 = P('data', _1112, 'T', 'single')
_1114 = (_1113, _1095, )
_1115 = P('reduced', _1112, 'T', 'single')
_1116 = (_1115, )
_1117 = frozenset(['string'])
_1118 = P('X', _1117, 'T1', 'single')
_1119 = (_1118, )
_1120 = {'pattern': _324}
_1121 = P('reshaped', _0, 'T', 'single')
_1122 = (_1121, )
_1123 = {'consumed_inputs': _5, 'shape': _5}
_1124 = (_541, _506, )
_1125 = P('reshaped', _293, 'T', 'single')
_1126 = (_1125, )
_1127 = (_545, _506, )
_1128 = P('reshaped', _260, 'T', 'single')
_1129 = (_1128, )
_1130 = {'allowzero': _33}
_1131 = P('data', _327, 'T', 'single')
_1132 = (_1131, _506, )
_1133 = P('reshaped', _327, 'T', 'single')
_1134 = (_1133, )
_1135 = (_957, _506, )
_1136 = P('reshaped', _330, 'T', 'single')
_1137 = (_1136, )
_1138 = (_960, _506, )
_1139 = P('reshaped', _333, 'T', 'single')
_1140 = (_1139, )
_1141 = (_963, _506, )
_1142 = P('reshaped', _336, 'T', 'single')
_1143 = (_1142, )
_1144 = (_966, _506, )
_1145 = P('reshaped', _339, 'T', 'single')
_1146 = (_1145, )
_1147 = P('scales', _253, '', 'single')
_1148 = (_881, _1147, )
_1149 = P('Y', _293, 'T', 'single')
_1150 = (_1149, )
_1151 = A('string', False, False, 'nearest')
_1152 = {'mode': _1151}
_1153 = P('roi', _0, 'T2', 'single')
_1154 = P('sizes', _53, '', 'optional')
_1155 = (_573, _1153, _1147, _1154, )
_1156 = A('string', False, False, 'half_pixel')
_1157 = A('float', False, False, -0.75)
_1158 = A('string', False, False, 'round_prefer_floor')
_1159 = {'coordinate_transformation_mode': _1156, 'cubic_coeff_a': _1157, 'exclude_outside': _33, 'extrapolation_value': _89, 'mode': _1151, 'nearest_mode': _1158}
_1160 = P('roi', _0, 'T2', 'optional')
_1161 = P('scales', _253, '', 'optional')
_1162 = (_583, _1160, _1161, _1154, )
_1163 = A('string', False, False, 'stretch')
_1164 = {'antialias': _33, 'axes': _5, 'coordinate_transformation_mode': _1156, 'cubic_coeff_a': _1157, 'exclude_outside': _33, 'extrapolation_value': _89, 'keep_aspect_ratio_policy': _1163, 'mode': _1151, 'nearest_mode': _1158}
_1165 = P('sequence_lens', _53, '', 'single')
_1166 = (_294, _1165, )
_1167 = {'batch_axis': _70, 'time_axis': _33}
_1168 = (_286, _1165, )
_1169 = P('Y', _260, 'T', 'single')
_1170 = (_1169, )
_1171 = P('rois', _0, 'T1', 'single')
_1172 = P('batch_indices', _53, 'T2', 'single')
_1173 = (_684, _1171, _1172, )
_1174 = P('Y', _0, 'T1', 'single')
_1175 = (_1174, )
_1176 = A('string', False, False, 'avg')
_1177 = {'mode': _1176, 'output_height': _70, 'output_width': _70, 'sampling_ratio': _33, 'spatial_scale': _258}
_1178 = {'coordinate_transformation_mode': _1156, 'mode': _1176, 'output_height': _70, 'output_width': _70, 'sampling_ratio': _33, 'spatial_scale': _258}
_1179 = P('rois', _22, 'T1', 'single')
_1180 = (_686, _1179, _1172, )
_1181 = (_83, )
_1182 = P('X', _241, 'T', 'single')
_1183 = P('cos_cache', _241, 'T', 'single')
_1184 = P('sin_cache', _241, 'T', 'single')
_1185 = P('position_ids', _53, 'M', 'optional')
_1186 = (_1182, _1183, _1184, _1185, )
_1187 = P('Y', _241, 'T', 'single')
_1188 = (_1187, )
_1189 = {'interleaved': _33, 'num_heads': _32, 'rotary_embedding_dim': _33}
_1190 = P('signal', _22, 'T1', 'single')
_1191 = P('frame_step', _172, 'T2', 'single')
_1192 = P('window', _22, 'T1', 'optional')
_1193 = P('frame_length', _172, 'T2', 'optional')
_1194 = (_1190, _1191, _1192, _1193, )
_1195 = {'onesided': _70}
_1196 = P('sequence_lens', _53, 'I', 'optional')
_1197 = P('initial_state_and_scan_inputs', _293, '', 'variadic')
_1198 = (_1196, _1197, )
_1199 = P('final_state_and_scan_outputs', _293, '', 'variadic')
_1200 = (_1199, )
_1201 = {'body': _643, 'directions': _5, 'num_scan_inputs': _149}
_1202 = (_1197, )
_1203 = {'body': _643, 'num_scan_inputs': _149, 'scan_input_axes': _5, 'scan_input_directions': _5, 'scan_output_axes': _5, 'scan_output_directions': _5}
_1204 = P('initial_state_and_scan_inputs', _260, '', 'variadic')
_1205 = (_1204, )
_1206 = P('final_state_and_scan_outputs', _260, '', 'variadic')
_1207 = (_1206, )
_1208 = P('initial_state_and_scan_inputs', _327, '', 'variadic')
_1209 = (_1208, )
_1210 = P('final_state_and_scan_outputs', _327, '', 'variadic')
_1211 = (_1210, )
_1212 = P('initial_state_and_scan_inputs', _330, '', 'variadic')
_1213 = (_1212, )
_1214 = P('final_state_and_scan_outputs', _330, '', 'variadic')
_1215 = (_1214, )
_1216 = P('initial_state_and_scan_inputs', _333, '', 'variadic')
_1217 = (_1216, )
_1218 = P('final_state_and_scan_outputs', _333, '', 'variadic')
_1219 = (_1218, )
_1220 = P('initial_state_and_scan_inputs', _336, '', 'variadic')
_1221 = (_1220, )
_1222 = P('final_state_and_scan_outputs', _336, '', 'variadic')
_1223 = (_1222, )
_1224 = P('initial_state_and_scan_inputs', _339, '', 'variadic')
_1225 = (_1224, )
_1226 = P('final_state_and_scan_outputs', _339, '', 'variadic')
_1227 = (_1226, )
_1228 = P('updates', _293, 'T', 'single')
_1229 = (_541, _542, _1228, )
_1230 = P('updates', _260, 'T', 'single')
_1231 = (_545, _542, _1230, )
_1232 = {'axis': _33, 'reduction': _250}
_1233 = (_541, _547, _1228, )
_1234 = (_545, _547, _1230, )
_1235 = {'reduction': _250}
_1236 = A('float', False, False, 1.673200011253357)
_1237 = A('float', False, False, 1.0506999492645264)
_1238 = {'alpha': _1236, 'consumed_inputs': _5, 'gamma': _1237}
_1239 = A('float', False, False, 1.6732631921768188)
_1240 = A('float', False, False, 1.0507010221481323)
_1241 = {'alpha': _1239, 'gamma': _1240}
_1242 = P('position', _172, 'I', 'single')
_1243 = (_315, _1242, )
_1244 = P('tensor', _293, 'T', 'single')
_1245 = (_1244, )
_1246 = P('output_sequence', _314, 'S', 'single')
_1247 = (_1246, )
_1248 = P('output', _314, 'S', 'single')
_1249 = (_1248, )
_1250 = {'dtype': _32}
_1251 = P('position', _172, 'I', 'optional')
_1252 = (_315, _1251, )
_1253 = (_315, _1244, _1251, )
_1254 = P('length', _53, 'I', 'single')
_1255 = (_1254, )
_1256 = P('additional_inputs', _645, '', 'variadic')
_1257 = (_315, _1256, )
_1258 = P('out_sequence', _314, '', 'variadic')
_1259 = (_1258, )
_1260 = (_541, )
_1261 = P('shape', _53, 'T1', 'single')
_1262 = (_1261, )
_1263 = (_545, )
_1264 = {'end': _32, 'start': _33}
_1265 = (_1131, )
_1266 = (_957, )
_1267 = (_960, )
_1268 = (_963, )
_1269 = (_966, )
_1270 = {'bias': _89, 'lambd': _455}
_1271 = (_280, )
_1272 = P('inv_std_var', _676, 'U', 'optional')
_1273 = (_707, _1272, )
_1274 = P('size', _53, 'T1', 'single')
_1275 = (_1274, )
_1276 = {'axes': _5, 'ends': _96, 'starts': _96}
_1277 = P('starts', _172, 'Tind', 'single')
_1278 = P('ends', _172, 'Tind', 'single')
_1279 = P('steps', _172, 'Tind', 'optional')
_1280 = (_541, _1277, _1278, _955, _1279, )
_1281 = (_545, _1277, _1278, _955, _1279, )
_1282 = P('scores', _0, 'T', 'single')
_1283 = P('labels', _172, 'Tind', 'single')
_1284 = P('weights', _0, 'T', 'optional')
_1285 = (_1282, _1283, _1284, )
_1286 = P('log_prob', _0, 'T', 'optional')
_1287 = (_20, _1286, )
_1288 = P('scores', _22, 'T', 'single')
_1289 = P('weights', _22, 'T', 'optional')
_1290 = (_1288, _1283, _1289, )
_1291 = P('log_prob', _22, 'T', 'optional')
_1292 = (_25, _1291, )
_1293 = P('split', _0, 'T', 'optional')
_1294 = (_18, _1293, )
_1295 = P('outputs...', _0, 'T', 'variadic')
_1296 = (_1295, )
_1297 = {'axis': _32, 'split': _5}
_1298 = P('outputs', _293, 'T', 'variadic')
_1299 = (_1298, )
_1300 = {'axis': _33, 'split': _5}
_1301 = P('split', _53, '', 'optional')
_1302 = (_286, _1301, )
_1303 = P('outputs', _260, 'T', 'variadic')
_1304 = (_1303, )
_1305 = {'axis': _33, 'num_outputs': _32}
_1306 = P('split', _172, 'I', 'optional')
_1307 = (_294, _1306, )
_1308 = (_286, _1306, )
_1309 = frozenset(['sequence(bfloat16)', 'sequence(bool)', 'sequence(complex128)', 'sequence(complex64)', 'sequence(float16)', 'sequence(float32)', 'sequence(float64)', 'sequence(int16)', 'sequence(int32)', 'sequence(int64)', 'sequence(int8)', 'sequence(string)', 'sequence(uint16)', 'sequence(uint32)', 'sequence(uint64)', 'sequence(uint8)'])
_1310 = P('output_sequence', _1309, 'S', 'single')
_1311 = (_1310, )
_1312 = P('squeezed', _293, 'T', 'single')
_1313 = (_1312, )
_1314 = (_545, _1095, )
_1315 = P('squeezed', _260, 'T', 'single')
_1316 = (_1315, )
_1317 = (_957, _1095, )
_1318 = P('squeezed', _330, 'T', 'single')
_1319 = (_1318, )
_1320 = (_960, _1095, )
_1321 = P('squeezed', _333, 'T', 'single')
_1322 = (_1321, )
_1323 = (_963, _1095, )
_1324 = P('squeezed', _336, 'T', 'single')
_1325 = (_1324, )
_1326 = (_966, _1095, )
_1327 = P('squeezed', _339, 'T', 'single')
_1328 = (_1327, )
_1329 = P('X', _1117, 'T', 'single')
_1330 = P('Y', _1117, 'T', 'single')
_1331 = (_1329, _1330, )
_1332 = P('Z', _1117, 'T', 'single')
_1333 = (_1332, )
_1334 = P('X', _1117, '', 'single')
_1335 = (_1334, )
_1336 = P('Y', _1117, '', 'single')
_1337 = (_1336, )
_1338 = A('string', False, False, 'NONE')
_1339 = {'case_change_action': _1338, 'is_case_sensitive': _33, 'locale': _324, 'stopwords': _325}
_1340 = P('Y', _1117, 'T2', 'single')
_1341 = P('Z', _53, 'T3', 'single')
_1342 = (_1340, _1341, )
_1343 = {'delimiter': _324, 'maxsplit': _32}
_1344 = P('sum', _0, 'T', 'single')
_1345 = (_1344, )
_1346 = P('sum', _22, 'T', 'single')
_1347 = (_1346, )
_1348 = P('past_cache', _336, 'T', 'single')
_1349 = P('update', _336, 'T', 'single')
_1350 = P('write_indices', _53, '', 'optional')
_1351 = (_1348, _1349, _1350, )
_1352 = P('present_cache', _336, 'T', 'single')
_1353 = (_1352, )
_1354 = A('int', False, False, -2)
_1355 = {'axis': _1354, 'mode': _581}
_1356 = frozenset(['int32', 'int64', 'string'])
_1357 = P('X', _1356, 'T', 'single')
_1358 = (_1357, )
_1359 = P('Y', _253, 'T1', 'single')
_1360 = (_1359, )
_1361 = {'max_gram_length': _149, 'max_skip_count': _149, 'min_gram_length': _149, 'mode': _157, 'ngram_counts': _96, 'ngram_indexes': _96, 'pool_int64s': _5, 'pool_strings': _325, 'weights': _323}
_1362 = P('tiles', _0, 'T', 'single')
_1363 = P('axis', _0, 'T', 'single')
_1364 = (_18, _1362, _1363, )
_1365 = P('repeats', _53, 'T1', 'single')
_1366 = (_294, _1365, )
_1367 = (_286, _1365, )
_1368 = P('Values', _0, 'T', 'single')
_1369 = P('Indices', _53, 'I', 'single')
_1370 = (_1368, _1369, )
_1371 = {'axis': _93, 'k': _149}
_1372 = P('K', _53, '', 'single')
_1373 = (_1, _1372, )
_1374 = (_8, _1372, )
_1375 = P('Values', _7, 'T', 'single')
_1376 = (_1375, _1369, )
_1377 = {'axis': _93, 'largest': _70, 'sorted': _70}
_1378 = (_14, _1372, )
_1379 = P('Values', _13, 'T', 'single')
_1380 = (_1379, _1369, )
_1381 = P('transposed', _293, 'T', 'single')
_1382 = (_1381, )
_1383 = {'perm': _5}
_1384 = P('transposed', _260, 'T', 'single')
_1385 = (_1384, )
_1386 = P('transposed', _330, 'T', 'single')
_1387 = (_1386, )
_1388 = P('transposed', _333, 'T', 'single')
_1389 = (_1388, )
_1390 = P('transposed', _336, 'T', 'single')
_1391 = (_1390, )
_1392 = P('transposed', _339, 'T', 'single')
_1393 = (_1392, )
_1394 = P('k', _53, '', 'optional')
_1395 = (_286, _1394, )
_1396 = {'upper': _70}
_1397 = P('indices', _53, '', 'optional')
_1398 = P('inverse_indices', _53, '', 'optional')
_1399 = P('counts', _53, '', 'optional')
_1400 = (_1149, _1397, _1398, _1399, )
_1401 = {'axis': _32, 'sorted': _70}
_1402 = (_1169, _1397, _1398, _1399, )
_1403 = P('X', _942, 'TStorage', 'single')
_1404 = P('count', _53, '', 'single')
_1405 = (_1403, _1404, )
_1406 = P('Y', _446, 'T', 'single')
_1407 = (_1406, )
_1408 = {'axis': _93, 'bits': _32, 'group_size': _32, 'radix': _32}
_1409 = P('expanded', _293, 'T', 'single')
_1410 = (_1409, )
_1411 = {'axes': _96}
_1412 = P('axes', _53, '', 'single')
_1413 = (_545, _1412, )
_1414 = P('expanded', _260, 'T', 'single')
_1415 = (_1414, )
_1416 = (_957, _1412, )
_1417 = P('expanded', _330, 'T', 'single')
_1418 = (_1417, )
_1419 = (_960, _1412, )
_1420 = P('expanded', _333, 'T', 'single')
_1421 = (_1420, )
_1422 = (_963, _1412, )
_1423 = P('expanded', _336, 'T', 'single')
_1424 = (_1423, )
_1425 = (_966, _1412, )
_1426 = P('expanded', _339, 'T', 'single')
_1427 = (_1426, )
_1428 = frozenset(['bool', 'float16', 'float32', 'float64', 'int32', 'int64'])
_1429 = P('X', _1428, 'T', 'single')
_1430 = (_1429, )
_1431 = P('Y', _1428, 'T', 'single')
_1432 = (_1431, )
_1433 = A('float', False, True, None)
_1434 = {'height_scale': _1433, 'mode': _1151, 'width_scale': _1433}
_1435 = A('float', True, True, None)
_1436 = {'mode': _1151, 'scales': _1435}
_1437 = P('condition', _60, 'B', 'single')
_1438 = (_1437, _881, _1149, )
_1439 = (_1437, _885, _1169, )
_1440 = frozenset(['float32', 'float64', 'int32', 'int64', 'string'])
_1441 = P('X', _1440, 'T', 'single')
_1442 = (_1441, _883, )
_1443 = P('Z', _1440, 'T', 'single')
_1444 = (_1443, )
_1445 = frozenset(['float32', 'float64', 'int32', 'int64'])
_1446 = P('X', _1445, 'T', 'single')
_1447 = (_1446, )
_1448 = P('Y', _1445, 'T', 'single')
_1449 = (_1448, )
_1450 = {'threshold': _89}
_1451 = frozenset(['map(int64,float32)', 'map(int64,string)'])
_1452 = P('X', _1451, 'T1', 'single')
_1453 = (_1452, )
_1454 = frozenset(['float32', 'int64', 'string'])
_1455 = P('Y', _1454, 'T2', 'single')
_1456 = (_1455, )
_1457 = A('string', False, False, 'TO_FLOAT')
_1458 = A('string', False, False, 'DENSE')
_1459 = {'cast_to': _1457, 'map_form': _1458, 'max_map': _70}
_1460 = frozenset(['int64', 'string'])
_1461 = P('X', _1460, 'T1', 'single')
_1462 = (_1461, )
_1463 = P('Y', _1460, 'T2', 'single')
_1464 = (_1463, )
_1465 = A('string', False, False, '_Unused')
_1466 = {'cats_int64s': _5, 'cats_strings': _325, 'default_int64': _93, 'default_string': _1465}
_1467 = frozenset(['map(int64,float32)', 'map(int64,float64)', 'map(int64,string)', 'map(string,float32)', 'map(string,float64)', 'map(string,int64)'])
_1468 = P('X', _1467, 'T1', 'single')
_1469 = (_1468, )
_1470 = frozenset(['float32', 'float64', 'int64', 'string'])
_1471 = P('Y', _1470, 'T2', 'single')
_1472 = (_1471, )
_1473 = {'int64_vocabulary': _5, 'string_vocabulary': _325}
_1474 = P('X', _1445, 'T1', 'variadic')
_1475 = (_1474, )
_1476 = P('Y', _253, '', 'single')
_1477 = (_1476, )
_1478 = {'inputdimensions': _5}
_1479 = {'imputed_value_floats': _323, 'imputed_value_int64s': _5, 'replaced_value_float': _89, 'replaced_value_int64': _33}
_1480 = {'classes_strings': _325, 'default_int64': _93, 'default_string': _1465}
_1481 = P('X', _1454, 'T1', 'single')
_1482 = (_1481, )
_1483 = A('float', False, False, -0.0)
_1484 = {'default_float': _1483, 'default_int64': _93, 'default_string': _1465, 'keys_floats': _323, 'keys_int64s': _5, 'keys_strings': _325, 'values_floats': _323, 'values_int64s': _5, 'values_strings': _325}
_1485 = frozenset(['float32', 'float64', 'int16', 'int32', 'int64', 'string'])
_1486 = P('X', _1485, 'T1', 'single')
_1487 = (_1486, )
_1488 = P('Y', _1485, 'T2', 'single')
_1489 = (_1488, )
_1490 = {'default_float': _1483, 'default_int64': _93, 'default_string': _1465, 'default_tensor': _321, 'keys_floats': _323, 'keys_int64s': _5, 'keys_strings': _325, 'keys_tensor': _321, 'values_floats': _323, 'values_int64s': _5, 'values_strings': _325, 'values_tensor': _321}
_1491 = P('X', _1445, 'T1', 'single')
_1492 = (_1491, )
_1493 = P('Z', _253, '', 'single')
_1494 = (_1463, _1493, )
_1495 = {'classlabels_ints': _5, 'classlabels_strings': _325, 'coefficients': _1435, 'intercepts': _323, 'multi_class': _33, 'post_transform': _1338}
_1496 = {'coefficients': _323, 'intercepts': _323, 'post_transform': _1338, 'targets': _70}
_1497 = A('string', False, False, 'MAX')
_1498 = {'norm': _1497}
_1499 = (_1441, )
_1500 = {'cats_int64s': _5, 'cats_strings': _325, 'zeros': _70}
_1501 = A('string', False, False, 'LINEAR')
_1502 = {'classlabels_ints': _5, 'classlabels_strings': _325, 'coefficients': _323, 'kernel_params': _323, 'kernel_type': _1501, 'post_transform': _1338, 'prob_a': _323, 'prob_b': _323, 'rho': _323, 'support_vectors': _323, 'vectors_per_class': _5}
_1503 = {'coefficients': _323, 'kernel_params': _323, 'kernel_type': _1501, 'n_supports': _33, 'one_class': _33, 'post_transform': _1338, 'rho': _323, 'support_vectors': _323}
_1504 = {'offset': _323, 'scale': _323}
_1505 = {'aggregate_function': _70, 'leaf_targetids': _96, 'leaf_weights': _319, 'membership_values': _321, 'n_targets': _32, 'nodes_falseleafs': _96, 'nodes_falsenodeids': _96, 'nodes_featureids': _96, 'nodes_hitrates': _321, 'nodes_missing_value_tracks_true': _5, 'nodes_modes': _319, 'nodes_splits': _319, 'nodes_trueleafs': _96, 'nodes_truenodeids': _96, 'post_transform': _33, 'tree_roots': _96}
_1506 = {'base_values': _323, 'class_ids': _5, 'class_nodeids': _5, 'class_treeids': _5, 'class_weights': _323, 'classlabels_int64s': _5, 'classlabels_strings': _325, 'nodes_falsenodeids': _5, 'nodes_featureids': _5, 'nodes_hitrates': _323, 'nodes_missing_value_tracks_true': _5, 'nodes_modes': _325, 'nodes_nodeids': _5, 'nodes_treeids': _5, 'nodes_truenodeids': _5, 'nodes_values': _323, 'post_transform': _1338}
_1507 = {'base_values': _323, 'base_values_as_tensor': _321, 'class_ids': _5, 'class_nodeids': _5, 'class_treeids': _5, 'class_weights': _323, 'class_weights_as_tensor': _321, 'classlabels_int64s': _5, 'classlabels_strings': _325, 'nodes_falsenodeids': _5, 'nodes_featureids': _5, 'nodes_hitrates': _323, 'nodes_hitrates_as_tensor': _321, 'nodes_missing_value_tracks_true': _5, 'nodes_modes': _325, 'nodes_nodeids': _5, 'nodes_treeids': _5, 'nodes_truenodeids': _5, 'nodes_values': _323, 'nodes_values_as_tensor': _321, 'post_transform': _1338}
_1508 = A('string', False, False, 'SUM')
_1509 = {'aggregate_function': _1508, 'base_values': _323, 'n_targets': _32, 'nodes_falsenodeids': _5, 'nodes_featureids': _5, 'nodes_hitrates': _323, 'nodes_missing_value_tracks_true': _5, 'nodes_modes': _325, 'nodes_nodeids': _5, 'nodes_treeids': _5, 'nodes_truenodeids': _5, 'nodes_values': _323, 'post_transform': _1338, 'target_ids': _5, 'target_nodeids': _5, 'target_treeids': _5, 'target_weights': _323}
_1510 = {'aggregate_function': _1508, 'base_values': _323, 'base_values_as_tensor': _321, 'n_targets': _32, 'nodes_falsenodeids': _5, 'nodes_featureids': _5, 'nodes_hitrates': _323, 'nodes_hitrates_as_tensor': _321, 'nodes_missing_value_tracks_true': _5, 'nodes_modes': _325, 'nodes_nodeids': _5, 'nodes_treeids': _5, 'nodes_truenodeids': _5, 'nodes_values': _323, 'nodes_values_as_tensor': _321, 'post_transform': _1338, 'target_ids': _5, 'target_nodeids': _5, 'target_treeids': _5, 'target_weights': _323, 'target_weights_as_tensor': _321}
_1511 = P('X', _253, '', 'single')
_1512 = (_1511, )
_1513 = frozenset(['sequence(map(int64,float32))', 'sequence(map(string,float32))'])
_1514 = P('Z', _1513, 'T', 'single')
_1515 = (_1514, )
_1516 = {'classlabels_int64s': _5, 'classlabels_strings': _325}
_1517 = P('V', _22, 'T1', 'single')
_1518 = (_76, _77, _1517, )
_1519 = A('graph', False, False, None)
_1520 = {'prob_mod': _1519, 'scale': _88, 'score_mod': _1519, 'softmax_precision': _32}
_1521 = P('R', _676, 'T1', 'single')
_1522 = P('T', _53, 'T2', 'single')
_1523 = P('inputs', _676, '', 'variadic')
_1524 = (_1521, _1522, _1523, )
_1525 = P('outputs', _676, '', 'variadic')
_1526 = (_1525, )
_1527 = A('float', False, False, 9.999999974752427e-07)
_1528 = {'decay_factor': _89, 'epsilon': _1527, 'norm_coefficient': _89}
_1529 = A('float', False, False, 0.9990000128746033)
_1530 = {'alpha': _115, 'beta': _1529, 'epsilon': _1527, 'norm_coefficient': _89, 'norm_coefficient_post': _89}
_1531 = P('Inputs', _293, '', 'variadic')
_1532 = (_1531, )
_1533 = P('Outputs', _0, '', 'variadic')
_1534 = (_1533, )
_1535 = A('string', True, True, None)
_1536 = {'xs': _1535, 'y': _157, 'zs': _325}
_1537 = {'alpha': _1433, 'beta': _1433, 'mode': _157, 'norm_coefficient': _1433}
NEWEST_OPSETS = {'': 29, 'ai.onnx.ml': 5, 'ai.onnx.preview': 1, 'ai.onnx.preview.training': 1, 'ai.onnx.training': 1}
SIGNATURES: dict[tuple[str, str], tuple[S, ...]] = {
    ('', 'Abs'): (S(1, _2, _4, _6, (1, 1), (1, 1), False, False), S(6, _9, _11, _12, (1, 1), (1, 1), False, False), S(13, _15, _17, _12, (1, 1), (1, 1), False, False), ),
    ('', 'Acos'): (S(7, _19, _21, _12, (1, 1), (1, 1), False, False), S(22, _24, _26, _12, (1, 1), (1, 1), False, False), ),
    ('', 'Acosh'): (S(9, _19, _21, _12, (1, 1), (1, 1), False, False), S(22, _24, _26, _12, (1, 1), (1, 1), False, False), ),
    ('', 'Add'): (S(1, _29, _31, _34, (2, 2), (1, 1), False, False), S(6, _38, _40, _41, (2, 2), (1, 1), False, False), S(7, _38, _40, _12, (2, 2), (1, 1), False, False), S(13, _45, _47, _12, (2, 2), (1, 1), False, False), S(14, _50, _52, _12, (2, 2), (1, 1), False, False), ),
    ('', 'AffineGrid'): (S(20, _56, _58, _59, (2, 2), (1, 1), False, False), ),
    ('', 'And'): (S(1, _63, _65, _41, (2, 2), (1, 1), False, False), S(7, _63, _65, _12, (2, 2), (1, 1), False, False), ),
    ('', 'ArgMax'): (S(1, _67, _69, _71, (1, 1), (1, 1), False, False), S(11, _67, _69, _71, (1, 1), (1, 1), False, False), S(12, _67, _69, _72, (1, 1), (1, 1), False, False), S(13, _74, _69, _72, (1, 1), (1, 1), False, False), ),
    ('', 'ArgMin'): (S(1, _67, _69, _71, (1, 1), (1, 1), False, False), S(11, _67, _69, _71, (1, 1), (1, 1), False, False), S(12, _67, _69, _72, (1, 1), (1, 1), False, False), S(13, _74, _69, _72, (1, 1), (1, 1), False, False), ),
    ('', 'Asin'): (S(7, _19, _21, _12, (1, 1), (1, 1), False, False), S(22, _24, _26, _12, (1, 1), (1, 1), False, False), ),
    ('', 'Asinh'): (S(9, _19, _21, _12, (1, 1), (1, 1), False, False), S(22, _24, _26, _12, (1, 1), (1, 1), False, False), ),
    ('', 'Atan'): (S(7, _19, _21, _12, (1, 1), (1, 1), False, False), S(22, _24, _26, _12, (1, 1), (1, 1), False, False), ),
    ('', 'Atanh'): (S(9, _19, _21, _12, (1, 1), (1, 1), False, False), S(22, _24, _26, _12, (1, 1), (1, 1), False, False), ),
    ('', 'Attention'): (S(23, _82, _87, _90, (3, 6), (1, 4), False, False), S(24, _92, _87, _90, (3, 7), (1, 4), False, False), S(25, _92, _87, _94, (3, 7), (1, 4), False, False), ),
    ('', 'AveragePool'): (S(1, _2, _4, _97, (1, 1), (1, 1), False, False), S(7, _2, _4, _98, (1, 1), (1, 1), False, False), S(10, _2, _4, _99, (1, 1), (1, 1), False, False), S(11, _2, _4, _99, (1, 1), (1, 1), False, False), S(19, _2, _4, _100, (1, 1), (1, 1), False, False), S(22, _102, _104, _100, (1, 1), (1, 1), False, False), ),
    ('', 'BatchNormalization'): (S(1, _108, _113, _116, (5, 5), (1, 5), False, False), S(6, _108, _113, _117, (5, 5), (1, 5), False, False), S(7, _108, _113, _118, (5, 5), (1, 5), False, False), S(9, _108, _113, _119, (5, 5), (1, 5), False, False), S(14, _124, _127, _128, (5, 5), (1, 3), False, False), S(15, _133, _136, _128, (5, 5), (1, 3), False, False), ),
    ('', 'Bernoulli'): (S(15, _138, _140, _141, (1, 1), (1, 1), False, False), S(22, _143, _140, _141, (1, 1), (1, 1), False, False), ),
    ('', 'BitCast'): (S(26, _146, _148, _150, (1, 1), (1, 1), False, False), ),
    ('', 'BitShift'): (S(11, _154, _156, _158, (2, 2), (1, 1), False, False), S(28, _162, _164, _158, (2, 2), (1, 1), False, False), ),
    ('', 'BitwiseAnd'): (S(18, _167, _169, _12, (2, 2), (1, 1), False, False), ),
    ('', 'BitwiseNot'): (S(18, _170, _171, _12, (1, 1), (1, 1), False, False), ),
    ('', 'BitwiseOr'): (S(18, _167, _169, _12, (2, 2), (1, 1), False, False), ),
    ('', 'BitwiseXor'): (S(18, _167, _169, _12, (2, 2), (1, 1), False, False), ),
    ('', 'BlackmanWindow'): (S(17, _174, _176, _177, (1, 1), (1, 1), False, False), ),
    ('', 'Cast'): (S(1, _180, _182, _183, (1, 1), (1, 1), False, False), S(6, _180, _182, _150, (1, 1), (1, 1), False, False), S(9, _186, _188, _150, (1, 1), (1, 1), False, False), S(13, _191, _193, _150, (1, 1), (1, 1), False, False), S(19, _196, _198, _199, (1, 1), (1, 1), False, False), S(21, _202, _204, _199, (1, 1), (1, 1), False, False), S(23, _207, _209, _199, (1, 1), (1, 1), False, False), S(24, _212, _214, _216, (1, 1), (1, 1), False, False), S(25, _219, _221, _216, (1, 1), (1, 1), False, False), S(28, _224, _226, _216, (1, 1), (1, 1), False, False), ),
    ('', 'CastLike'): (S(15, _228, _193, _12, (2, 2), (1, 1), False, False), S(19, _230, _198, _231, (2, 2), (1, 1), False, False), S(21, _233, _204, _231, (2, 2), (1, 1), False, False), S(23, _235, _209, _231, (2, 2), (1, 1), False, False), S(24, _237, _214, _238, (2, 2), (1, 1), False, False), S(25, _240, _221, _238, (2, 2), (1, 1), False, False), ),
    ('', 'CausalConvWithState'): (S(27, _246, _249, _251, (2, 4), (2, 2), False, False), S(29, _246, _249, _252, (2, 4), (2, 2), False, False), ),
    ('', 'Ceil'): (S(1, _2, _4, _6, (1, 1), (1, 1), False, False), S(6, _2, _4, _12, (1, 1), (1, 1), False, False), S(13, _102, _104, _12, (1, 1), (1, 1), False, False), ),
    ('', 'Celu'): (S(12, _255, _257, _259, (1, 1), (1, 1), False, False), S(28, _102, _104, _259, (1, 1), (1, 1), False, False), ),
    ('', 'CenterCropPad'): (S(18, _263, _265, _266, (2, 2), (1, 1), False, False), ),
    ('', 'Clip'): (S(1, _19, _21, _267, (1, 1), (1, 1), False, False), S(6, _19, _21, _270, (1, 1), (1, 1), False, False), S(11, _273, _21, _12, (1, 3), (1, 1), False, False), S(12, _277, _279, _12, (1, 3), (1, 1), False, False), S(13, _283, _285, _12, (1, 3), (1, 1), False, False), ),
    ('', 'Col2Im'): (S(18, _289, _291, _292, (3, 3), (1, 1), False, False), ),
    ('', 'Compress'): (S(9, _296, _298, _299, (2, 2), (1, 1), False, False), S(11, _296, _298, _299, (2, 2), (1, 1), False, False), S(28, _300, _291, _299, (2, 2), (1, 1), False, False), ),
    ('', 'Concat'): (S(1, _302, _304, _299, (1, 2147483647), (1, 1), False, False), S(4, _306, _308, _309, (1, 2147483647), (1, 1), False, False), S(11, _306, _308, _309, (1, 2147483647), (1, 1), False, False), S(13, _311, _313, _309, (1, 2147483647), (1, 1), False, False), ),
    ('', 'ConcatFromSequence'): (S(11, _316, _308, _317, (1, 1), (1, 1), False, False), ),
    ('', 'Constant'): (S(1, _318, _21, _320, (0, 0), (1, 1), False, False), S(9, _318, _298, _320, (0, 0), (1, 1), False, False), S(11, _318, _298, _322, (0, 0), (1, 1), False, False), S(12, _318, _298, _326, (0, 0), (1, 1), False, False), S(13, _318, _291, _326, (0, 0), (1, 1), False, False), S(19, _318, _329, _326, (0, 0), (1, 1), False, False), S(21, _318, _332, _326, (0, 0), (1, 1), False, False), S(23, _318, _335, _326, (0, 0), (1, 1), False, False), S(24, _318, _338, _326, (0, 0), (1, 1), False, False), S(25, _318, _341, _326, (0, 0), (1, 1), False, False), ),
    ('', 'ConstantOfShape'): (S(9, _343, _182, _344, (1, 1), (1, 1), False, False), S(20, _343, _347, _344, (1, 1), (1, 1), False, False), S(21, _343, _350, _344, (1, 1), (1, 1), False, False), S(23, _343, _353, _344, (1, 1), (1, 1), False, False), S(24, _343, _356, _344, (1, 1), (1, 1), False, False), S(25, _343, _359, _344, (1, 1), (1, 1), False, False), ),
    ('', 'Conv'): (S(1, _362, _4, _363, (2, 3), (1, 1), False, False), S(11, _362, _4, _363, (2, 3), (1, 1), False, False), S(22, _366, _104, _363, (2, 3), (1, 1), False, False), ),
    ('', 'ConvInteger'): (S(10, _372, _375, _363, (2, 4), (1, 1), False, False), ),
    ('', 'ConvTranspose'): (S(1, _362, _4, _376, (2, 3), (1, 1), False, False), S(11, _362, _4, _376, (2, 3), (1, 1), False, False), S(22, _366, _104, _376, (2, 3), (1, 1), False, False), ),
    ('', 'Cos'): (S(7, _19, _21, _12, (1, 1), (1, 1), False, False), S(22, _24, _26, _12, (1, 1), (1, 1), False, False), ),
    ('', 'Cosh'): (S(9, _19, _21, _12, (1, 1), (1, 1), False, False), S(22, _24, _26, _12, (1, 1), (1, 1), False, False), ),
    ('', 'CumProd'): (S(26, _379, _381, _382, (2, 2), (1, 1), False, False), ),
    ('', 'CumSum'): (S(11, _385, _387, _382, (2, 2), (1, 1), False, False), S(14, _379, _381, _382, (2, 2), (1, 1), False, False), ),
    ('', 'DFT'): (S(17, _389, _391, _392, (1, 2), (1, 1), False, False), S(20, _394, _391, _395, (1, 3), (1, 1), False, False), ),
    ('', 'DeformConv'): (S(19, _398, _4, _399, (3, 5), (1, 1), False, False), S(22, _402, _104, _399, (3, 5), (1, 1), False, False), ),
    ('', 'DepthToSpace'): (S(1, _403, _298, _404, (1, 1), (1, 1), False, False), S(11, _403, _298, _406, (1, 1), (1, 1), False, False), S(13, _407, _291, _406, (1, 1), (1, 1), False, False), S(28, _407, _291, _406, (1, 1), (1, 1), False, False), ),
    ('', 'DequantizeLinear'): (S(10, _412, _414, _12, (2, 3), (1, 1), False, False), S(13, _412, _414, _415, (2, 3), (1, 1), False, False), S(19, _420, _422, _415, (2, 3), (1, 1), False, False), S(21, _426, _422, _427, (2, 3), (1, 1), False, False), S(23, _431, _433, _434, (2, 3), (1, 1), False, False), S(24, _437, _433, _434, (2, 3), (1, 1), False, False), S(25, _441, _433, _434, (2, 3), (1, 1), False, False), S(28, _445, _433, _434, (2, 3), (1, 1), False, False), ),
    ('', 'DequantizePacked'): (S(29, _448, _450, _451, (1, 1), (1, 1), False, False), ),
    ('', 'Det'): (S(11, _2, _4, _12, (1, 1), (1, 1), False, False), S(22, _102, _104, _12, (1, 1), (1, 1), False, False), ),
    ('', 'Div'): (S(1, _29, _31, _34, (2, 2), (1, 1), False, False), S(6, _38, _40, _41, (2, 2), (1, 1), False, False), S(7, _38, _40, _12, (2, 2), (1, 1), False, False), S(13, _45, _47, _12, (2, 2), (1, 1), False, False), S(14, _50, _52, _12, (2, 2), (1, 1), False, False), ),
    ('', 'Dropout'): (S(1, _453, _454, _456, (1, 1), (1, 2), False, False), S(6, _453, _454, _457, (1, 1), (1, 2), False, False), S(7, _453, _454, _458, (1, 1), (1, 2), False, False), S(10, _453, _460, _458, (1, 1), (1, 2), False, False), S(12, _463, _465, _466, (1, 3), (1, 2), False, False), S(13, _468, _469, _466, (1, 3), (1, 2), False, False), S(22, _473, _475, _466, (1, 3), (1, 2), False, False), ),
    ('', 'DynamicQuantizeLinear'): (S(11, _477, _481, _12, (1, 1), (3, 3), False, False), ),
    ('', 'Einsum'): (S(12, _483, _485, _486, (1, 2147483647), (1, 1), False, False), S(28, _488, _490, _486, (1, 2147483647), (1, 1), False, False), ),
    ('', 'Elu'): (S(1, _2, _4, _491, (1, 1), (1, 1), False, False), S(6, _2, _4, _259, (1, 1), (1, 1), False, False), S(22, _102, _104, _259, (1, 1), (1, 1), False, False), ),
    ('', 'Equal'): (S(1, _495, _65, _41, (2, 2), (1, 1), False, False), S(7, _495, _65, _12, (2, 2), (1, 1), False, False), S(11, _498, _65, _12, (2, 2), (1, 1), False, False), S(13, _501, _65, _12, (2, 2), (1, 1), False, False), S(19, _504, _65, _12, (2, 2), (1, 1), False, False), ),
    ('', 'Erf'): (S(9, _505, _279, _12, (1, 1), (1, 1), False, False), S(13, _24, _26, _12, (1, 1), (1, 1), False, False), ),
    ('', 'Exp'): (S(1, _19, _21, _6, (1, 1), (1, 1), False, False), S(6, _19, _21, _12, (1, 1), (1, 1), False, False), S(13, _24, _26, _12, (1, 1), (1, 1), False, False), ),
    ('', 'Expand'): (S(8, _507, _298, _12, (2, 2), (1, 1), False, False), S(13, _508, _291, _12, (2, 2), (1, 1), False, False), ),
    ('', 'Expm1'): (S(29, _24, _26, _12, (1, 1), (1, 1), False, False), ),
    ('', 'EyeLike'): (S(9, _180, _182, _509, (1, 1), (1, 1), False, False), S(22, _511, _140, _509, (1, 1), (1, 1), False, False), ),
    ('', 'Flatten'): (S(1, _19, _21, _415, (1, 1), (1, 1), False, False), S(9, _403, _298, _415, (1, 1), (1, 1), False, False), S(11, _403, _298, _415, (1, 1), (1, 1), False, False), S(13, _407, _291, _415, (1, 1), (1, 1), False, False), S(21, _513, _332, _415, (1, 1), (1, 1), False, False), S(23, _515, _335, _415, (1, 1), (1, 1), False, False), S(24, _517, _338, _415, (1, 1), (1, 1), False, False), S(25, _519, _341, _415, (1, 1), (1, 1), False, False), ),
    ('', 'Floor'): (S(1, _2, _4, _6, (1, 1), (1, 1), False, False), S(6, _2, _4, _12, (1, 1), (1, 1), False, False), S(13, _102, _104, _12, (1, 1), (1, 1), False, False), ),
    ('', 'GRU'): (S(1, _523, _526, _528, (3, 6), (2, 2), False, False), S(3, _523, _530, _532, (3, 6), (0, 2), False, False), S(7, _523, _530, _533, (3, 6), (0, 2), False, False), S(14, _523, _530, _534, (3, 6), (0, 2), False, False), S(22, _537, _540, _534, (3, 6), (0, 2), False, False), ),
    ('', 'Gather'): (S(1, _543, _298, _544, (2, 2), (1, 1), False, False), S(11, _543, _298, _544, (2, 2), (1, 1), False, False), S(13, _546, _291, _544, (2, 2), (1, 1), False, False), ),
    ('', 'GatherElements'): (S(11, _543, _298, _544, (2, 2), (1, 1), False, False), S(13, _546, _291, _544, (2, 2), (1, 1), False, False), ),
    ('', 'GatherND'): (S(11, _548, _298, _12, (2, 2), (1, 1), False, False), S(12, _548, _298, _549, (2, 2), (1, 1), False, False), S(13, _550, _291, _549, (2, 2), (1, 1), False, False), S(29, _546, _291, _549, (2, 2), (1, 1), False, False), ),
    ('', 'GeGLU'): (S(29, _552, _104, _553, (2, 2), (1, 1), False, False), ),
    ('', 'Gelu'): (S(20, _102, _104, _553, (1, 1), (1, 1), False, False), ),
    ('', 'Gemm'): (S(1, _554, _4, _555, (3, 3), (1, 1), False, False), S(6, _554, _4, _555, (3, 3), (1, 1), False, False), S(7, _554, _4, _556, (3, 3), (1, 1), False, False), S(9, _557, _559, _556, (3, 3), (1, 1), False, False), S(11, _561, _559, _556, (2, 3), (1, 1), False, False), S(13, _563, _565, _556, (2, 3), (1, 1), False, False), S(29, _563, _565, _556, (2, 3), (1, 1), False, False), ),
    ('', 'GlobalAveragePool'): (S(1, _2, _4, _12, (1, 1), (1, 1), False, False), S(22, _102, _104, _12, (1, 1), (1, 1), False, False), ),
    ('', 'GlobalLpPool'): (S(1, _2, _4, _567, (1, 1), (1, 1), False, False), S(2, _2, _4, _569, (1, 1), (1, 1), False, False), S(22, _102, _104, _569, (1, 1), (1, 1), False, False), ),
    ('', 'GlobalMaxPool'): (S(1, _2, _4, _12, (1, 1), (1, 1), False, False), S(22, _102, _104, _12, (1, 1), (1, 1), False, False), ),
    ('', 'Greater'): (S(1, _29, _65, _41, (2, 2), (1, 1), False, False), S(7, _29, _65, _12, (2, 2), (1, 1), False, False), S(9, _572, _65, _12, (2, 2), (1, 1), False, False), S(13, _50, _65, _12, (2, 2), (1, 1), False, False), ),
    ('', 'GreaterOrEqual'): (S(12, _572, _65, _12, (2, 2), (1, 1), False, False), S(16, _50, _65, _12, (2, 2), (1, 1), False, False), ),
    ('', 'GridSample'): (S(16, _575, _577, _580, (2, 2), (1, 1), False, False), S(20, _575, _577, _582, (2, 2), (1, 1), False, False), S(22, _585, _587, _582, (2, 2), (1, 1), False, False), ),
    ('', 'GroupNormalization'): (S(18, _589, _104, _590, (3, 3), (1, 1), False, False), S(21, _589, _104, _591, (3, 3), (1, 1), False, False), ),
    ('', 'GroupedMatMul'): (S(29, _595, _26, _596, (3, 4), (1, 1), False, False), ),
    ('', 'HammingWindow'): (S(17, _174, _176, _177, (1, 1), (1, 1), False, False), S(29, _174, _176, _599, (1, 1), (1, 1), False, False), ),
    ('', 'HannWindow'): (S(17, _174, _176, _177, (1, 1), (1, 1), False, False), ),
    ('', 'HardSigmoid'): (S(1, _2, _4, _601, (1, 1), (1, 1), False, False), S(6, _2, _4, _602, (1, 1), (1, 1), False, False), S(22, _102, _104, _602, (1, 1), (1, 1), False, False), ),
    ('', 'HardSwish'): (S(14, _2, _4, _12, (1, 1), (1, 1), False, False), S(22, _102, _104, _12, (1, 1), (1, 1), False, False), ),
    ('', 'Hardmax'): (S(1, _19, _21, _415, (1, 1), (1, 1), False, False), S(11, _19, _21, _415, (1, 1), (1, 1), False, False), S(13, _24, _26, _603, (1, 1), (1, 1), False, False), ),
    ('', 'Identity'): (S(1, _403, _298, _12, (1, 1), (1, 1), False, False), S(13, _407, _291, _12, (1, 1), (1, 1), False, False), S(14, _606, _608, _12, (1, 1), (1, 1), False, False), S(16, _611, _613, _12, (1, 1), (1, 1), False, False), S(19, _616, _618, _12, (1, 1), (1, 1), False, False), S(21, _621, _623, _12, (1, 1), (1, 1), False, False), S(23, _626, _628, _12, (1, 1), (1, 1), False, False), S(24, _631, _633, _12, (1, 1), (1, 1), False, False), S(25, _636, _638, _12, (1, 1), (1, 1), False, False), ),
    ('', 'If'): (S(1, _640, _642, _644, (1, 1), (1, 2147483647), False, False), S(11, _640, _642, _644, (1, 1), (1, 2147483647), False, False), S(13, _640, _647, _644, (1, 1), (1, 2147483647), False, False), S(16, _640, _650, _644, (1, 1), (1, 2147483647), False, False), S(19, _640, _653, _644, (1, 1), (1, 2147483647), False, False), S(21, _640, _656, _644, (1, 1), (1, 2147483647), False, False), S(23, _640, _659, _644, (1, 1), (1, 2147483647), False, False), S(24, _640, _662, _644, (1, 1), (1, 2147483647), False, False), S(25, _640, _665, _644, (1, 1), (1, 2147483647), False, False), ),
    ('', 'ImageDecoder'): (S(20, _667, _669, _671, (1, 1), (1, 1), False, False), ),
    ('', 'InstanceNormalization'): (S(1, _672, _21, _673, (3, 3), (1, 1), False, False), S(6, _672, _21, _674, (3, 3), (1, 1), False, False), S(22, _675, _26, _674, (3, 3), (1, 1), False, False), ),
    ('', 'IsInf'): (S(10, _678, _680, _681, (1, 1), (1, 1), False, False), S(20, _683, _680, _681, (1, 1), (1, 1), False, False), ),
    ('', 'IsNaN'): (S(9, _685, _680, _12, (1, 1), (1, 1), False, False), S(13, _687, _680, _12, (1, 1), (1, 1), False, False), S(20, _683, _680, _12, (1, 1), (1, 1), False, False), ),
    ('', 'LRN'): (S(1, _2, _4, _690, (1, 1), (1, 1), False, False), S(13, _102, _104, _690, (1, 1), (1, 1), False, False), ),
    ('', 'LSTM'): (S(1, _693, _695, _696, (3, 8), (0, 3), False, False), S(7, _693, _695, _697, (3, 8), (0, 3), False, False), S(14, _693, _695, _698, (3, 8), (0, 3), False, False), S(22, _701, _703, _698, (3, 8), (0, 3), False, False), ),
    ('', 'LayerNormalization'): (S(1, _706, _710, _711, (2, 3), (1, 3), False, True), S(17, _713, _717, _711, (2, 3), (1, 3), False, False), ),
    ('', 'LeakyRelu'): (S(1, _2, _4, _719, (1, 1), (1, 1), False, False), S(6, _2, _4, _720, (1, 1), (1, 1), False, False), S(16, _102, _104, _720, (1, 1), (1, 1), False, False), ),
    ('', 'Less'): (S(1, _29, _65, _41, (2, 2), (1, 1), False, False), S(7, _29, _65, _12, (2, 2), (1, 1), False, False), S(9, _572, _65, _12, (2, 2), (1, 1), False, False), S(13, _50, _65, _12, (2, 2), (1, 1), False, False), ),
    ('', 'LessOrEqual'): (S(12, _572, _65, _12, (2, 2), (1, 1), False, False), S(16, _50, _65, _12, (2, 2), (1, 1), False, False), ),
    ('', 'LinearAttention'): (S(27, _727, _729, _732, (3, 6), (2, 2), False, False), S(29, _727, _734, _735, (3, 6), (2, 3), False, False), ),
    ('', 'Log'): (S(1, _19, _21, _6, (1, 1), (1, 1), False, False), S(6, _19, _21, _12, (1, 1), (1, 1), False, False), S(13, _24, _26, _12, (1, 1), (1, 1), False, False), ),
    ('', 'Log1p'): (S(29, _24, _26, _12, (1, 1), (1, 1), False, False), ),
    ('', 'LogCumSumExp'): (S(29, _102, _104, _544, (1, 1), (1, 1), False, False), ),
    ('', 'LogSoftmax'): (S(1, _19, _21, _415, (1, 1), (1, 1), False, False), S(11, _19, _21, _415, (1, 1), (1, 1), False, False), S(13, _24, _26, _603, (1, 1), (1, 1), False, False), ),
    ('', 'Loop'): (S(1, _739, _741, _742, (3, 2147483647), (1, 2147483647), False, False), S(11, _739, _741, _742, (2, 2147483647), (1, 2147483647), False, False), S(13, _744, _746, _742, (2, 2147483647), (1, 2147483647), False, False), S(16, _748, _750, _742, (2, 2147483647), (1, 2147483647), False, False), S(19, _752, _754, _742, (2, 2147483647), (1, 2147483647), False, False), S(21, _756, _758, _742, (2, 2147483647), (1, 2147483647), False, False), S(23, _760, _762, _742, (2, 2147483647), (1, 2147483647), False, False), S(24, _764, _766, _742, (2, 2147483647), (1, 2147483647), False, False), S(25, _768, _770, _742, (2, 2147483647), (1, 2147483647), False, False), ),
    ('', 'LpNormalization'): (S(1, _19, _21, _771, (1, 1), (1, 1), False, False), S(22, _24, _26, _771, (1, 1), (1, 1), False, False), ),
    ('', 'LpPool'): (S(1, _2, _4, _772, (1, 1), (1, 1), False, False), S(2, _2, _4, _773, (1, 1), (1, 1), False, False), S(11, _2, _4, _773, (1, 1), (1, 1), False, False), S(18, _2, _4, _774, (1, 1), (1, 1), False, False), S(22, _102, _104, _774, (1, 1), (1, 1), False, False), ),
    ('', 'MatMul'): (S(1, _29, _4, _12, (2, 2), (1, 1), False, False), S(9, _38, _559, _12, (2, 2), (1, 1), False, False), S(13, _45, _565, _12, (2, 2), (1, 1), False, False), ),
    ('', 'MatMulInteger'): (S(10, _779, _781, _12, (2, 4), (1, 1), False, False), ),
    ('', 'Max'): (S(1, _783, _785, _6, (1, 2147483647), (1, 1), False, False), S(6, _783, _785, _12, (1, 2147483647), (1, 1), False, False), S(8, _783, _785, _12, (1, 2147483647), (1, 1), False, False), S(12, _787, _789, _12, (1, 2147483647), (1, 1), False, False), S(13, _791, _793, _12, (1, 2147483647), (1, 1), False, False), ),
    ('', 'MaxPool'): (S(1, _2, _4, _97, (1, 1), (1, 1), False, False), S(8, _2, _795, _796, (1, 1), (1, 2), False, False), S(10, _2, _795, _797, (1, 1), (1, 2), False, False), S(11, _2, _795, _797, (1, 1), (1, 2), False, False), S(12, _800, _802, _797, (1, 1), (1, 2), False, False), S(22, _805, _807, _797, (1, 1), (1, 2), False, False), ),
    ('', 'MaxRoiPool'): (S(1, _809, _4, _810, (2, 2), (1, 1), False, False), S(22, _812, _104, _810, (2, 2), (1, 1), False, False), ),
    ('', 'MaxUnpool'): (S(9, _815, _817, _818, (2, 3), (1, 1), False, False), S(11, _815, _817, _818, (2, 3), (1, 1), False, False), S(22, _819, _391, _818, (2, 3), (1, 1), False, False), ),
    ('', 'Mean'): (S(1, _783, _820, _6, (1, 2147483647), (1, 1), False, False), S(6, _783, _820, _12, (1, 2147483647), (1, 1), False, False), S(8, _783, _820, _12, (1, 2147483647), (1, 1), False, False), S(13, _822, _824, _12, (1, 2147483647), (1, 1), False, False), ),
    ('', 'MeanVarianceNormalization'): (S(9, _2, _4, _826, (1, 1), (1, 1), False, False), S(13, _102, _104, _826, (1, 1), (1, 1), False, False), S(29, _102, _104, _828, (1, 1), (1, 1), False, False), ),
    ('', 'MelWeightMatrix'): (S(17, _834, _836, _837, (5, 5), (1, 1), False, False), ),
    ('', 'Min'): (S(1, _783, _839, _6, (1, 2147483647), (1, 1), False, False), S(6, _783, _839, _12, (1, 2147483647), (1, 1), False, False), S(8, _783, _839, _12, (1, 2147483647), (1, 1), False, False), S(12, _787, _841, _12, (1, 2147483647), (1, 1), False, False), S(13, _791, _843, _12, (1, 2147483647), (1, 1), False, False), ),
    ('', 'Mish'): (S(18, _2, _4, _12, (1, 1), (1, 1), False, False), S(22, _102, _104, _12, (1, 1), (1, 1), False, False), ),
    ('', 'Mod'): (S(10, _572, _845, _846, (2, 2), (1, 1), False, False), S(13, _50, _52, _846, (2, 2), (1, 1), False, False), S(28, _50, _52, _846, (2, 2), (1, 1), False, False), ),
    ('', 'Mul'): (S(1, _29, _31, _34, (2, 2), (1, 1), False, False), S(6, _38, _40, _41, (2, 2), (1, 1), False, False), S(7, _38, _40, _12, (2, 2), (1, 1), False, False), S(13, _45, _47, _12, (2, 2), (1, 1), False, False), S(14, _50, _52, _12, (2, 2), (1, 1), False, False), ),
    ('', 'Multinomial'): (S(7, _138, _848, _850, (1, 1), (1, 1), False, False), S(22, _143, _848, _850, (1, 1), (1, 1), False, False), ),
    ('', 'Neg'): (S(1, _2, _4, _6, (1, 1), (1, 1), False, False), S(6, _853, _855, _12, (1, 1), (1, 1), False, False), S(13, _858, _860, _12, (1, 1), (1, 1), False, False), ),
    ('', 'NegativeLogLikelihoodLoss'): (S(12, _863, _865, _867, (2, 3), (1, 1), False, False), S(13, _863, _865, _867, (2, 3), (1, 1), False, False), S(22, _869, _871, _867, (2, 3), (1, 1), False, False), ),
    ('', 'NonMaxSuppression'): (S(10, _877, _879, _880, (2, 5), (1, 1), False, False), S(11, _877, _879, _880, (2, 5), (1, 1), False, False), ),
    ('', 'NonZero'): (S(9, _882, _884, _12, (1, 1), (1, 1), False, False), S(13, _886, _884, _12, (1, 1), (1, 1), False, False), ),
    ('', 'Not'): (S(1, _888, _890, _12, (1, 1), (1, 1), False, False), ),
    ('', 'OneHot'): (S(9, _894, _896, _603, (3, 3), (1, 1), False, False), S(11, _894, _896, _603, (3, 3), (1, 1), False, False), S(28, _898, _900, _603, (3, 3), (1, 1), False, False), ),
    ('', 'Optional'): (S(15, _902, _905, _907, (0, 1), (1, 1), False, False), S(28, _910, _913, _907, (0, 1), (1, 1), False, False), ),
    ('', 'OptionalGetElement'): (S(15, _915, _917, _12, (1, 1), (1, 1), False, False), S(18, _920, _917, _12, (1, 1), (1, 1), False, False), S(28, _923, _925, _12, (1, 1), (1, 1), False, False), ),
    ('', 'OptionalHasElement'): (S(15, _915, _927, _12, (1, 1), (1, 1), False, False), S(18, _929, _927, _12, (0, 1), (1, 1), False, False), S(28, _931, _927, _12, (0, 1), (1, 1), False, False), ),
    ('', 'Or'): (S(1, _63, _65, _41, (2, 2), (1, 1), False, False), S(7, _63, _65, _12, (2, 2), (1, 1), False, False), ),
    ('', 'PRelu'): (S(1, _933, _4, _6, (2, 2), (1, 1), False, False), S(6, _933, _4, _12, (2, 2), (1, 1), False, False), S(7, _933, _4, _12, (2, 2), (1, 1), False, False), S(9, _936, _559, _12, (2, 2), (1, 1), False, False), S(16, _939, _565, _12, (2, 2), (1, 1), False, False), ),
    ('', 'Pack'): (S(29, _941, _944, _945, (1, 1), (1, 1), False, False), ),
    ('', 'Pad'): (S(1, _453, _21, _947, (1, 1), (1, 1), False, False), S(2, _453, _21, _948, (1, 1), (1, 1), False, False), S(11, _951, _279, _952, (2, 3), (1, 1), False, False), S(13, _954, _291, _952, (2, 3), (1, 1), False, False), S(18, _956, _291, _952, (2, 4), (1, 1), False, False), S(19, _956, _291, _952, (2, 4), (1, 1), False, False), S(21, _959, _332, _952, (2, 4), (1, 1), False, False), S(23, _962, _335, _952, (2, 4), (1, 1), False, False), S(24, _965, _338, _952, (2, 4), (1, 1), False, False), S(25, _968, _341, _952, (2, 4), (1, 1), False, False), ),
    ('', 'Pow'): (S(1, _969, _971, _41, (2, 2), (1, 1), False, False), S(7, _969, _971, _12, (2, 2), (1, 1), False, False), S(12, _975, _977, _12, (2, 2), (1, 1), False, False), S(13, _980, _982, _12, (2, 2), (1, 1), False, False), S(15, _984, _982, _12, (2, 2), (1, 1), False, False), ),
    ('', 'QLinearConv'): (S(10, _990, _992, _363, (8, 9), (1, 1), False, False), ),
    ('', 'QLinearMatMul'): (S(10, _999, _992, _12, (8, 8), (1, 1), False, False), S(21, _1009, _1011, _12, (8, 8), (1, 1), False, False), ),
    ('', 'QuantizeLinear'): (S(10, _1015, _1017, _12, (2, 3), (1, 1), False, False), S(13, _1015, _1017, _415, (2, 3), (1, 1), False, False), S(19, _1022, _1024, _1025, (2, 3), (1, 1), False, False), S(21, _1028, _1030, _1031, (2, 3), (1, 1), False, False), S(23, _1035, _1037, _1038, (2, 3), (1, 1), False, False), S(24, _1041, _1037, _1038, (2, 3), (1, 1), False, False), S(25, _1044, _1046, _1038, (2, 3), (1, 1), False, False), S(28, _1049, _1051, _1038, (2, 3), (1, 1), False, False), ),
    ('', 'RMSNormalization'): (S(23, _1053, _1054, _711, (2, 2), (1, 1), False, False), ),
    ('', 'RNN'): (S(1, _523, _530, _1056, (3, 6), (0, 2), False, False), S(7, _523, _530, _1057, (3, 6), (0, 2), False, False), S(14, _523, _530, _1058, (3, 6), (0, 2), False, False), S(22, _537, _540, _1058, (3, 6), (0, 2), False, False), ),
    ('', 'RandomNormal'): (S(1, _318, _21, _1059, (0, 0), (1, 1), False, False), S(22, _318, _26, _1059, (0, 0), (1, 1), False, False), ),
    ('', 'RandomNormalLike'): (S(1, _1061, _1063, _1064, (1, 1), (1, 1), False, False), S(22, _1066, _1068, _1064, (1, 1), (1, 1), False, False), ),
    ('', 'RandomUniform'): (S(1, _318, _21, _1069, (0, 0), (1, 1), False, False), S(22, _318, _26, _1069, (0, 0), (1, 1), False, False), ),
    ('', 'RandomUniformLike'): (S(1, _1061, _1063, _1070, (1, 1), (1, 1), False, False), S(22, _1066, _1068, _1070, (1, 1), (1, 1), False, False), ),
    ('', 'Range'): (S(11, _1075, _1077, _12, (3, 3), (1, 1), False, False), S(27, _1082, _1084, _1085, (3, 3), (1, 1), False, False), ),
    ('', 'Reciprocal'): (S(1, _2, _4, _6, (1, 1), (1, 1), False, False), S(6, _2, _4, _12, (1, 1), (1, 1), False, False), S(13, _102, _104, _12, (1, 1), (1, 1), False, False), ),
    ('', 'ReduceL1'): (S(1, _1087, _1089, _1090, (1, 1), (1, 1), False, False), S(11, _1087, _1089, _1090, (1, 1), (1, 1), False, False), S(13, _1092, _1094, _1090, (1, 1), (1, 1), False, False), S(18, _1096, _1094, _1097, (1, 2), (1, 1), False, False), ),
    ('', 'ReduceL2'): (S(1, _1087, _1089, _1090, (1, 1), (1, 1), False, False), S(11, _1087, _1089, _1090, (1, 1), (1, 1), False, False), S(13, _1092, _1094, _1090, (1, 1), (1, 1), False, False), S(18, _1096, _1094, _1097, (1, 2), (1, 1), False, False), ),
    ('', 'ReduceLogSum'): (S(1, _1087, _1089, _1090, (1, 1), (1, 1), False, False), S(11, _1087, _1089, _1090, (1, 1), (1, 1), False, False), S(13, _1092, _1094, _1090, (1, 1), (1, 1), False, False), S(18, _1096, _1094, _1097, (1, 2), (1, 1), False, False), S(28, _1098, _1100, _1097, (1, 2), (1, 1), False, False), ),
    ('', 'ReduceLogSumExp'): (S(1, _1087, _1089, _1090, (1, 1), (1, 1), False, False), S(11, _1087, _1089, _1090, (1, 1), (1, 1), False, False), S(13, _1092, _1094, _1090, (1, 1), (1, 1), False, False), S(18, _1096, _1094, _1097, (1, 2), (1, 1), False, False), S(28, _1098, _1100, _1097, (1, 2), (1, 1), False, False), ),
    ('', 'ReduceMax'): (S(1, _1087, _1089, _1090, (1, 1), (1, 1), False, False), S(11, _1087, _1089, _1090, (1, 1), (1, 1), False, False), S(12, _1103, _1105, _1090, (1, 1), (1, 1), False, False), S(13, _1108, _1110, _1090, (1, 1), (1, 1), False, False), S(18, _1111, _1110, _1097, (1, 2), (1, 1), False, False), S(20, _1114, _1116, _1097, (1, 2), (1, 1), False, False), ),
    ('', 'ReduceMean'): (S(1, _1087, _1089, _1090, (1, 1), (1, 1), False, False), S(11, _1087, _1089, _1090, (1, 1), (1, 1), False, False), S(13, _1092, _1094, _1090, (1, 1), (1, 1), False, False), S(18, _1096, _1094, _1097, (1, 2), (1, 1), False, False), ),
    ('', 'ReduceMin'): (S(1, _1087, _1089, _1090, (1, 1), (1, 1), False, False), S(11, _1087, _1089, _1090, (1, 1), (1, 1), False, False), S(12, _1103, _1105, _1090, (1, 1), (1, 1), False, False), S(13, _1108, _1110, _1090, (1, 1), (1, 1), False, False), S(18, _1111, _1110, _1097, (1, 2), (1, 1), False, False), S(20, _1114, _1116, _1097, (1, 2), (1, 1), False, False), ),
    ('', 'ReduceProd'): (S(1, _1087, _1089, _1090, (1, 1), (1, 1), False, False), S(11, _1087, _1089, _1090, (1, 1), (1, 1), False, False), S(13, _1092, _1094, _1090, (1, 1), (1, 1), False, False), S(18, _1096, _1094, _1097, (1, 2), (1, 1), False, False), ),
    ('', 'ReduceSum'): (S(1, _1087, _1089, _1090, (1, 1), (1, 1), False, False), S(11, _1087, _1089, _1090, (1, 1), (1, 1), False, False), S(13, _1096, _1094, _1097, (1, 2), (1, 1), False, False), ),
    ('', 'ReduceSumSquare'): (S(1, _1087, _1089, _1090, (1, 1), (1, 1), False, False), S(11, _1087, _1089, _1090, (1, 1), (1, 1), False, False), S(13, _1092, _1094, _1090, (1, 1), (1, 1), False, False), S(18, _1096, _1094, _1097, (1, 2), (1, 1), False, False), ),
    ('', 'RegexFullMatch'): (S(20, _1119, _680, _1120, (1, 1), (1, 1), False, False), ),
    ('', 'Relu'): (S(1, _2, _4, _6, (1, 1), (1, 1), False, False), S(6, _2, _4, _12, (1, 1), (1, 1), False, False), S(13, _102, _104, _12, (1, 1), (1, 1), False, False), S(14, _858, _860, _12, (1, 1), (1, 1), False, False), ),
    ('', 'Reshape'): (S(1, _453, _1122, _1123, (1, 1), (1, 1), False, False), S(5, _1124, _1126, _12, (2, 2), (1, 1), False, False), S(13, _1127, _1129, _12, (2, 2), (1, 1), False, False), S(14, _1127, _1129, _1130, (2, 2), (1, 1), False, False), S(19, _1132, _1134, _1130, (2, 2), (1, 1), False, False), S(21, _1135, _1137, _1130, (2, 2), (1, 1), False, False), S(23, _1138, _1140, _1130, (2, 2), (1, 1), False, False), S(24, _1141, _1143, _1130, (2, 2), (1, 1), False, False), S(25, _1144, _1146, _1130, (2, 2), (1, 1), False, False), ),
    ('', 'Resize'): (S(10, _1148, _1150, _1152, (2, 2), (1, 1), False, False), S(11, _1155, _577, _1159, (3, 4), (1, 1), False, False), S(13, _1162, _587, _1159, (1, 4), (1, 1), False, False), S(18, _1162, _587, _1164, (1, 4), (1, 1), False, False), S(19, _1162, _587, _1164, (1, 4), (1, 1), False, False), ),
    ('', 'ReverseSequence'): (S(10, _1166, _1150, _1167, (2, 2), (1, 1), False, False), S(28, _1168, _1170, _1167, (2, 2), (1, 1), False, False), ),
    ('', 'RoiAlign'): (S(10, _1173, _1175, _1177, (3, 3), (1, 1), False, False), S(16, _1173, _1175, _1178, (3, 3), (1, 1), False, False), S(22, _1180, _1181, _1178, (3, 3), (1, 1), False, False), ),
    ('', 'RotaryEmbedding'): (S(23, _1186, _1188, _1189, (3, 4), (1, 1), False, False), ),
    ('', 'Round'): (S(11, _2, _4, _12, (1, 1), (1, 1), False, False), S(22, _102, _104, _12, (1, 1), (1, 1), False, False), ),
    ('', 'STFT'): (S(17, _1194, _391, _1195, (2, 4), (1, 1), False, False), ),
    ('', 'Scan'): (S(8, _1198, _1200, _1201, (2, 2147483647), (1, 2147483647), False, False), S(9, _1202, _1200, _1203, (1, 2147483647), (1, 2147483647), False, False), S(11, _1202, _1200, _1203, (1, 2147483647), (1, 2147483647), False, False), S(16, _1205, _1207, _1203, (1, 2147483647), (1, 2147483647), False, False), S(19, _1209, _1211, _1203, (1, 2147483647), (1, 2147483647), False, False), S(21, _1213, _1215, _1203, (1, 2147483647), (1, 2147483647), False, False), S(23, _1217, _1219, _1203, (1, 2147483647), (1, 2147483647), False, False), S(24, _1221, _1223, _1203, (1, 2147483647), (1, 2147483647), False, False), S(25, _1225, _1227, _1203, (1, 2147483647), (1, 2147483647), False, False), ),
    ('', 'Scatter'): (S(9, _1229, _298, _544, (3, 3), (1, 1), False, False), S(11, _1229, _298, _544, (3, 3), (1, 1), True, False), ),
    ('', 'ScatterElements'): (S(11, _1229, _298, _544, (3, 3), (1, 1), False, False), S(13, _1231, _291, _544, (3, 3), (1, 1), False, False), S(16, _1231, _291, _1232, (3, 3), (1, 1), False, False), S(18, _1231, _291, _1232, (3, 3), (1, 1), False, False), S(29, _1231, _291, _1232, (3, 3), (1, 1), False, False), ),
    ('', 'ScatterND'): (S(11, _1233, _298, _12, (3, 3), (1, 1), False, False), S(13, _1234, _291, _12, (3, 3), (1, 1), False, False), S(16, _1234, _291, _1235, (3, 3), (1, 1), False, False), S(18, _1234, _291, _1235, (3, 3), (1, 1), False, False), S(29, _1231, _291, _1235, (3, 3), (1, 1), False, False), ),
    ('', 'Selu'): (S(1, _2, _4, _1238, (1, 1), (1, 1), False, False), S(6, _2, _4, _1241, (1, 1), (1, 1), False, False), S(22, _102, _104, _1241, (1, 1), (1, 1), False, False), ),
    ('', 'SequenceAt'): (S(11, _1243, _1245, _12, (2, 2), (1, 1), False, False), ),
    ('', 'SequenceConstruct'): (S(11, _306, _1247, _12, (1, 2147483647), (1, 1), False, False), ),
    ('', 'SequenceEmpty'): (S(11, _318, _1249, _1250, (0, 0), (1, 1), False, False), ),
    ('', 'SequenceErase'): (S(11, _1252, _1247, _12, (1, 2), (1, 1), False, False), ),
    ('', 'SequenceInsert'): (S(11, _1253, _1247, _12, (2, 3), (1, 1), False, False), ),
    ('', 'SequenceLength'): (S(11, _316, _1255, _12, (1, 1), (1, 1), False, False), ),
    ('', 'SequenceMap'): (S(17, _1257, _1259, _742, (1, 2147483647), (1, 2147483647), False, False), ),
    ('', 'Shape'): (S(1, _1260, _1262, _12, (1, 1), (1, 1), False, False), S(13, _1263, _1262, _12, (1, 1), (1, 1), False, False), S(15, _1263, _1262, _1264, (1, 1), (1, 1), False, False), S(19, _1265, _1262, _1264, (1, 1), (1, 1), False, False), S(21, _1266, _1262, _1264, (1, 1), (1, 1), False, False), S(23, _1267, _1262, _1264, (1, 1), (1, 1), False, False), S(24, _1268, _1262, _1264, (1, 1), (1, 1), False, False), S(25, _1269, _1262, _1264, (1, 1), (1, 1), False, False), ),
    ('', 'Shrink'): (S(9, _505, _279, _1270, (1, 1), (1, 1), False, False), ),
    ('', 'Sigmoid'): (S(1, _2, _4, _6, (1, 1), (1, 1), False, False), S(6, _2, _4, _12, (1, 1), (1, 1), False, False), S(13, _102, _104, _12, (1, 1), (1, 1), False, False), ),
    ('', 'Sign'): (S(9, _505, _279, _12, (1, 1), (1, 1), False, False), S(13, _1271, _285, _12, (1, 1), (1, 1), False, False), ),
    ('', 'SimplifiedLayerNormalization'): (S(1, _1053, _1273, _711, (2, 2), (1, 2), False, True), ),
    ('', 'Sin'): (S(7, _19, _21, _12, (1, 1), (1, 1), False, False), S(22, _24, _26, _12, (1, 1), (1, 1), False, False), ),
    ('', 'Sinh'): (S(9, _19, _21, _12, (1, 1), (1, 1), False, False), S(22, _24, _26, _12, (1, 1), (1, 1), False, False), ),
    ('', 'Size'): (S(1, _1260, _1275, _12, (1, 1), (1, 1), False, False), S(13, _1263, _1275, _12, (1, 1), (1, 1), False, False), S(19, _1265, _1275, _12, (1, 1), (1, 1), False, False), S(21, _1266, _1275, _12, (1, 1), (1, 1), False, False), S(23, _1267, _1275, _12, (1, 1), (1, 1), False, False), S(24, _1268, _1275, _12, (1, 1), (1, 1), False, False), S(25, _1269, _1275, _12, (1, 1), (1, 1), False, False), ),
    ('', 'Slice'): (S(1, _1260, _298, _1276, (1, 1), (1, 1), False, False), S(10, _1280, _298, _12, (3, 5), (1, 1), False, False), S(11, _1280, _298, _12, (3, 5), (1, 1), False, False), S(13, _1281, _291, _12, (3, 5), (1, 1), False, False), ),
    ('', 'Softmax'): (S(1, _19, _21, _415, (1, 1), (1, 1), False, False), S(11, _19, _21, _415, (1, 1), (1, 1), False, False), S(13, _24, _26, _603, (1, 1), (1, 1), False, False), ),
    ('', 'SoftmaxCrossEntropyLoss'): (S(12, _1285, _1287, _867, (2, 3), (1, 2), False, False), S(13, _1290, _1292, _867, (2, 3), (1, 2), False, False), ),
    ('', 'Softplus'): (S(1, _2, _4, _12, (1, 1), (1, 1), False, False), S(22, _102, _104, _12, (1, 1), (1, 1), False, False), ),
    ('', 'Softsign'): (S(1, _19, _21, _12, (1, 1), (1, 1), False, False), S(22, _24, _26, _12, (1, 1), (1, 1), False, False), ),
    ('', 'SpaceToDepth'): (S(1, _403, _298, _404, (1, 1), (1, 1), False, False), S(13, _407, _291, _404, (1, 1), (1, 1), False, False), S(28, _407, _291, _406, (1, 1), (1, 1), False, False), ),
    ('', 'Split'): (S(1, _1294, _1296, _1297, (1, 2), (1, 2147483647), False, False), S(2, _403, _1299, _1300, (1, 1), (1, 2147483647), False, False), S(11, _403, _1299, _1300, (1, 1), (1, 2147483647), False, False), S(13, _1302, _1304, _544, (1, 2), (1, 2147483647), False, False), S(18, _1302, _1304, _1305, (1, 2), (1, 2147483647), False, False), ),
    ('', 'SplitToSequence'): (S(11, _1307, _1247, _71, (1, 2), (1, 1), False, False), S(24, _1308, _1311, _71, (1, 2), (1, 1), False, False), ),
    ('', 'Sqrt'): (S(1, _2, _4, _6, (1, 1), (1, 1), False, False), S(6, _2, _4, _12, (1, 1), (1, 1), False, False), S(13, _102, _104, _12, (1, 1), (1, 1), False, False), ),
    ('', 'Squeeze'): (S(1, _1260, _1313, _266, (1, 1), (1, 1), False, False), S(11, _1260, _1313, _266, (1, 1), (1, 1), False, False), S(13, _1314, _1316, _12, (1, 2), (1, 1), False, False), S(21, _1317, _1319, _12, (1, 2), (1, 1), False, False), S(23, _1320, _1322, _12, (1, 2), (1, 1), False, False), S(24, _1323, _1325, _12, (1, 2), (1, 1), False, False), S(25, _1326, _1328, _12, (1, 2), (1, 1), False, False), ),
    ('', 'StringConcat'): (S(20, _1331, _1333, _12, (2, 2), (1, 1), False, False), ),
    ('', 'StringNormalizer'): (S(10, _1335, _1337, _1339, (1, 1), (1, 1), False, False), ),
    ('', 'StringSplit'): (S(20, _1119, _1342, _1343, (1, 1), (2, 2), False, False), ),
    ('', 'Sub'): (S(1, _29, _31, _34, (2, 2), (1, 1), False, False), S(6, _38, _40, _41, (2, 2), (1, 1), False, False), S(7, _38, _40, _12, (2, 2), (1, 1), False, False), S(13, _45, _47, _12, (2, 2), (1, 1), False, False), S(14, _50, _52, _12, (2, 2), (1, 1), False, False), ),
    ('', 'Sum'): (S(1, _783, _1345, _6, (1, 2147483647), (1, 1), False, False), S(6, _783, _1345, _12, (1, 2147483647), (1, 1), False, False), S(8, _783, _1345, _12, (1, 2147483647), (1, 1), False, False), S(13, _822, _1347, _12, (1, 2147483647), (1, 1), False, False), ),
    ('', 'SwiGLU'): (S(28, _552, _104, _259, (2, 2), (1, 1), False, False), ),
    ('', 'Swish'): (S(24, _102, _104, _259, (1, 1), (1, 1), False, False), ),
    ('', 'Tan'): (S(7, _19, _21, _12, (1, 1), (1, 1), False, False), S(22, _24, _26, _12, (1, 1), (1, 1), False, False), ),
    ('', 'Tanh'): (S(1, _19, _21, _6, (1, 1), (1, 1), False, False), S(6, _19, _21, _12, (1, 1), (1, 1), False, False), S(13, _24, _26, _12, (1, 1), (1, 1), False, False), ),
    ('', 'TensorScatter'): (S(24, _1351, _1353, _1355, (2, 3), (1, 1), False, False), ),
    ('', 'TfIdfVectorizer'): (S(9, _1358, _1360, _1361, (1, 1), (1, 1), False, False), ),
    ('', 'ThresholdedRelu'): (S(10, _2, _4, _259, (1, 1), (1, 1), False, False), S(22, _102, _104, _259, (1, 1), (1, 1), False, False), ),
    ('', 'Tile'): (S(1, _1364, _21, _12, (3, 3), (1, 1), False, False), S(6, _1366, _298, _12, (2, 2), (1, 1), False, False), S(13, _1367, _291, _12, (2, 2), (1, 1), False, False), ),
    ('', 'TopK'): (S(1, _2, _1370, _1371, (1, 1), (2, 2), False, False), S(10, _1373, _1370, _603, (2, 2), (2, 2), False, False), S(11, _1374, _1376, _1377, (2, 2), (2, 2), False, False), S(24, _1378, _1380, _1377, (2, 2), (2, 2), False, False), ),
    ('', 'Transpose'): (S(1, _1260, _1382, _1383, (1, 1), (1, 1), False, False), S(13, _1263, _1385, _1383, (1, 1), (1, 1), False, False), S(21, _1266, _1387, _1383, (1, 1), (1, 1), False, False), S(23, _1267, _1389, _1383, (1, 1), (1, 1), False, False), S(24, _1268, _1391, _1383, (1, 1), (1, 1), False, False), S(25, _1269, _1393, _1383, (1, 1), (1, 1), False, False), ),
    ('', 'Trilu'): (S(14, _1395, _291, _1396, (1, 2), (1, 1), False, False), ),
    ('', 'Unique'): (S(11, _882, _1400, _1401, (1, 1), (1, 4), False, False), S(28, _886, _1402, _1401, (1, 1), (1, 4), False, False), ),
    ('', 'Unpack'): (S(29, _1405, _1407, _1408, (2, 2), (1, 1), False, False), ),
    ('', 'Unsqueeze'): (S(1, _1260, _1410, _1411, (1, 1), (1, 1), False, False), S(11, _1260, _1410, _1411, (1, 1), (1, 1), False, False), S(13, _1413, _1415, _12, (2, 2), (1, 1), False, False), S(21, _1416, _1418, _12, (2, 2), (1, 1), False, False), S(23, _1419, _1421, _12, (2, 2), (1, 1), False, False), S(24, _1422, _1424, _12, (2, 2), (1, 1), False, False), S(25, _1425, _1427, _12, (2, 2), (1, 1), False, False), ),
    ('', 'Upsample'): (S(1, _1430, _1432, _1434, (1, 1), (1, 1), False, False), S(7, _882, _1150, _1436, (1, 1), (1, 1), False, False), S(9, _1148, _1150, _1152, (2, 2), (1, 1), False, False), S(10, _1148, _1150, _1152, (2, 2), (1, 1), True, False), ),
    ('', 'Where'): (S(9, _1438, _298, _12, (3, 3), (1, 1), False, False), S(16, _1439, _291, _12, (3, 3), (1, 1), False, False), ),
    ('', 'Xor'): (S(1, _63, _65, _41, (2, 2), (1, 1), False, False), S(7, _63, _65, _12, (2, 2), (1, 1), False, False), ),
    ('ai.onnx.ml', 'ArrayFeatureExtractor'): (S(1, _1442, _1444, _12, (2, 2), (1, 1), False, False), ),
    ('ai.onnx.ml', 'Binarizer'): (S(1, _1447, _1449, _1450, (1, 1), (1, 1), False, False), ),
    ('ai.onnx.ml', 'CastMap'): (S(1, _1453, _1456, _1459, (1, 1), (1, 1), False, False), ),
    ('ai.onnx.ml', 'CategoryMapper'): (S(1, _1462, _1464, _1466, (1, 1), (1, 1), False, False), ),
    ('ai.onnx.ml', 'DictVectorizer'): (S(1, _1469, _1472, _1473, (1, 1), (1, 1), False, False), ),
    ('ai.onnx.ml', 'FeatureVectorizer'): (S(1, _1475, _1477, _1478, (1, 2147483647), (1, 1), False, False), ),
    ('ai.onnx.ml', 'Imputer'): (S(1, _1447, _1449, _1479, (1, 1), (1, 1), False, False), ),
    ('ai.onnx.ml', 'LabelEncoder'): (S(1, _1462, _1464, _1480, (1, 1), (1, 1), False, False), S(2, _1482, _1456, _1484, (1, 1), (1, 1), False, False), S(4, _1487, _1489, _1490, (1, 1), (1, 1), False, False), ),
    ('ai.onnx.ml', 'LinearClassifier'): (S(1, _1492, _1494, _1495, (1, 1), (2, 2), False, False), ),
    ('ai.onnx.ml', 'LinearRegressor'): (S(1, _1447, _1477, _1496, (1, 1), (1, 1), False, False), ),
    ('ai.onnx.ml', 'Normalizer'): (S(1, _1447, _1477, _1498, (1, 1), (1, 1), False, False), ),
    ('ai.onnx.ml', 'OneHotEncoder'): (S(1, _1499, _1477, _1500, (1, 1), (1, 1), False, False), ),
    ('ai.onnx.ml', 'SVMClassifier'): (S(1, _1492, _1494, _1502, (1, 1), (2, 2), False, False), ),
    ('ai.onnx.ml', 'SVMRegressor'): (S(1, _1447, _1477, _1503, (1, 1), (1, 1), False, False), ),
    ('ai.onnx.ml', 'Scaler'): (S(1, _1447, _1477, _1504, (1, 1), (1, 1), False, False), ),
    ('ai.onnx.ml', 'TreeEnsemble'): (S(5, _2, _4, _1505, (1, 1), (1, 1), False, False), ),
    ('ai.onnx.ml', 'TreeEnsembleClassifier'): (S(1, _1492, _1494, _1506, (1, 1), (2, 2), False, False), S(3, _1492, _1494, _1507, (1, 1), (2, 2), False, False), S(5, _1492, _1494, _1507, (1, 1), (2, 2), True, False), ),
    ('ai.onnx.ml', 'TreeEnsembleRegressor'): (S(1, _1447, _1477, _1509, (1, 1), (1, 1), False, False), S(3, _1447, _1477, _1510, (1, 1), (1, 1), False, False), S(5, _1447, _1477, _1510, (1, 1), (1, 1), True, False), ),
    ('ai.onnx.ml', 'ZipMap'): (S(1, _1512, _1515, _1516, (1, 1), (1, 1), False, False), ),
    ('ai.onnx.preview', 'FlexAttention'): (S(1, _1518, _1181, _1520, (3, 3), (1, 1), False, False), ),
    ('ai.onnx.preview.training', 'Adagrad'): (S(1, _1524, _1526, _1528, (3, 2147483647), (1, 2147483647), False, False), ),
    ('ai.onnx.preview.training', 'Adam'): (S(1, _1524, _1526, _1530, (3, 2147483647), (1, 2147483647), False, False), ),
    ('ai.onnx.preview.training', 'Gradient'): (S(1, _1532, _1534, _1536, (1, 2147483647), (1, 2147483647), False, False), ),
    ('ai.onnx.preview.training', 'Momentum'): (S(1, _1524, _1526, _1537, (3, 2147483647), (1, 2147483647), False, False), ),
}
