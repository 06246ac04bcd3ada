"""The builder's methods, generated from ONNX's op signatures. Do not edit."""
from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, overload

if TYPE_CHECKING:
    from numpy.typing import ArrayLike, DTypeLike

    from schemagraph.ir.graph import Graph
    from schemagraph.ir.types import TensorInfo
    from schemagraph.transform.builder.values import Operand, Value


class OnnxMethods:
    """An argument that is None is left out of the node, so that the op's default applies."""

    def _onnx(
        self, op: str, domain: str, inputs: tuple[Any, ...], named: dict[str, Any], name: str | None,
        count: int | None,
    ) -> tuple[Value, ...]:
        raise NotImplementedError

    def abs(self, x: Operand, *, name: str | None = None) -> Value:
        """ONNX's Abs, which gives Y."""
        return self._onnx('Abs', '', (x, ), {}, name, None)[0]

    def acos(self, input: Operand, *, name: str | None = None) -> Value:
        """ONNX's Acos, which gives output."""
        return self._onnx('Acos', '', (input, ), {}, name, None)[0]

    def acosh(self, input: Operand, *, name: str | None = None) -> Value:
        """ONNX's Acosh, which gives output."""
        return self._onnx('Acosh', '', (input, ), {}, name, None)[0]

    def add(self, a: Operand, b: Operand, *, name: str | None = None) -> Value:
        """ONNX's Add, which gives C."""
        return self._onnx('Add', '', (a, b, ), {}, name, None)[0]

    def affine_grid(self, theta: Operand, size: Operand, *, align_corners: int | None = None, name: str | None = None) -> Value:
        """ONNX's AffineGrid, which gives grid. By default align_corners=0."""
        return self._onnx('AffineGrid', '', (theta, size, ), {'align_corners': align_corners}, name, None)[0]

    def and_(self, a: Operand, b: Operand, *, name: str | None = None) -> Value:
        """ONNX's And, which gives C."""
        return self._onnx('And', '', (a, b, ), {}, name, None)[0]

    def arg_max(self, data: Operand, *, axis: int | None = None, keepdims: int | None = None, select_last_index: int | None = None, name: str | None = None) -> Value:
        """ONNX's ArgMax, which gives reduced. By default axis=0, keepdims=1, select_last_index=0."""
        return self._onnx('ArgMax', '', (data, ), {'axis': axis, 'keepdims': keepdims, 'select_last_index': select_last_index}, name, None)[0]

    def arg_min(self, data: Operand, *, axis: int | None = None, keepdims: int | None = None, select_last_index: int | None = None, name: str | None = None) -> Value:
        """ONNX's ArgMin, which gives reduced. By default axis=0, keepdims=1, select_last_index=0."""
        return self._onnx('ArgMin', '', (data, ), {'axis': axis, 'keepdims': keepdims, 'select_last_index': select_last_index}, name, None)[0]

    def asin(self, input: Operand, *, name: str | None = None) -> Value:
        """ONNX's Asin, which gives output."""
        return self._onnx('Asin', '', (input, ), {}, name, None)[0]

    def asinh(self, input: Operand, *, name: str | None = None) -> Value:
        """ONNX's Asinh, which gives output."""
        return self._onnx('Asinh', '', (input, ), {}, name, None)[0]

    def atan(self, input: Operand, *, name: str | None = None) -> Value:
        """ONNX's Atan, which gives output."""
        return self._onnx('Atan', '', (input, ), {}, name, None)[0]

    def atanh(self, input: Operand, *, name: str | None = None) -> Value:
        """ONNX's Atanh, which gives output."""
        return self._onnx('Atanh', '', (input, ), {}, name, None)[0]

    @overload
    def attention(self, q: Operand, k: Operand, v: Operand, attn_mask: Operand | None = None, past_key: Operand | None = None, past_value: Operand | None = None, nonpad_kv_seqlen: Operand | None = None, *, is_causal: int | None = None, kv_num_heads: int | None = None, q_num_heads: int | None = None, qk_matmul_output_mode: int | None = None, scale: float | None = None, softcap: float | None = None, softmax_precision: int | DTypeLike | None = None, left_window_size: int | None = None, right_window_size: int | None = None, name: str | None = None, outputs: None = None) -> Value: ...
    @overload
    def attention(self, q: Operand, k: Operand, v: Operand, attn_mask: Operand | None = None, past_key: Operand | None = None, past_value: Operand | None = None, nonpad_kv_seqlen: Operand | None = None, *, is_causal: int | None = None, kv_num_heads: int | None = None, q_num_heads: int | None = None, qk_matmul_output_mode: int | None = None, scale: float | None = None, softcap: float | None = None, softmax_precision: int | DTypeLike | None = None, left_window_size: int | None = None, right_window_size: int | None = None, name: str | None = None, outputs: int) -> tuple[Value, ...]: ...
    def attention(self, q: Operand, k: Operand, v: Operand, attn_mask: Operand | None = None, past_key: Operand | None = None, past_value: Operand | None = None, nonpad_kv_seqlen: Operand | None = None, *, is_causal: int | None = None, kv_num_heads: int | None = None, q_num_heads: int | None = None, qk_matmul_output_mode: int | None = None, scale: float | None = None, softcap: float | None = None, softmax_precision: int | DTypeLike | None = None, left_window_size: int | None = None, right_window_size: int | None = None, name: str | None = None, outputs: int | None = None) -> Value | tuple[Value, ...]:
        """ONNX's Attention, which gives Y, present_key, present_value, qk_matmul_output. By default is_causal=0, left_window_size=-1, qk_matmul_output_mode=0, right_window_size=-1, softcap=0."""
        values = self._onnx('Attention', '', (q, k, v, attn_mask, past_key, past_value, nonpad_kv_seqlen, ), {'is_causal': is_causal, 'kv_num_heads': kv_num_heads, 'q_num_heads': q_num_heads, 'qk_matmul_output_mode': qk_matmul_output_mode, 'scale': scale, 'softcap': softcap, 'softmax_precision': softmax_precision, 'left_window_size': left_window_size, 'right_window_size': right_window_size}, name, outputs)
        return values[0] if outputs is None else values

    def average_pool(self, x: Operand, *, auto_pad: str | None = None, count_include_pad: int | None = None, kernel_shape: Sequence[int], pads: Sequence[int] | None = None, strides: Sequence[int] | None = None, ceil_mode: int | None = None, dilations: Sequence[int] | None = None, name: str | None = None) -> Value:
        """ONNX's AveragePool, which gives Y. By default auto_pad='NOTSET', ceil_mode=0, count_include_pad=0."""
        return self._onnx('AveragePool', '', (x, ), {'auto_pad': auto_pad, 'count_include_pad': count_include_pad, 'kernel_shape': kernel_shape, 'pads': pads, 'strides': strides, 'ceil_mode': ceil_mode, 'dilations': dilations}, name, None)[0]

    @overload
    def batch_normalization(self, x: Operand, scale: Operand, b: Operand, input_mean: Operand, input_var: Operand, *, epsilon: float | None = None, momentum: float | None = None, spatial: int | None = None, training_mode: int | None = None, name: str | None = None, outputs: None = None) -> Value: ...
    @overload
    def batch_normalization(self, x: Operand, scale: Operand, b: Operand, input_mean: Operand, input_var: Operand, *, epsilon: float | None = None, momentum: float | None = None, spatial: int | None = None, training_mode: int | None = None, name: str | None = None, outputs: int) -> tuple[Value, ...]: ...
    def batch_normalization(self, x: Operand, scale: Operand, b: Operand, input_mean: Operand, input_var: Operand, *, epsilon: float | None = None, momentum: float | None = None, spatial: int | None = None, training_mode: int | None = None, name: str | None = None, outputs: int | None = None) -> Value | tuple[Value, ...]:
        """ONNX's BatchNormalization, which gives Y, running_mean, running_var. By default epsilon=1e-05, momentum=0.9, training_mode=0."""
        values = self._onnx('BatchNormalization', '', (x, scale, b, input_mean, input_var, ), {'epsilon': epsilon, 'momentum': momentum, 'spatial': spatial, 'training_mode': training_mode}, name, outputs)
        return values[0] if outputs is None else values

    def bernoulli(self, input: Operand, *, dtype: int | DTypeLike | None = None, seed: float | None = None, name: str | None = None) -> Value:
        """ONNX's Bernoulli, which gives output."""
        return self._onnx('Bernoulli', '', (input, ), {'dtype': dtype, 'seed': seed}, name, None)[0]

    def bit_cast(self, input: Operand, *, to: int | DTypeLike, name: str | None = None) -> Value:
        """ONNX's BitCast, which gives output."""
        return self._onnx('BitCast', '', (input, ), {'to': to}, name, None)[0]

    def bit_shift(self, x: Operand, y: Operand, *, direction: str, name: str | None = None) -> Value:
        """ONNX's BitShift, which gives Z."""
        return self._onnx('BitShift', '', (x, y, ), {'direction': direction}, name, None)[0]

    def bitwise_and(self, a: Operand, b: Operand, *, name: str | None = None) -> Value:
        """ONNX's BitwiseAnd, which gives C."""
        return self._onnx('BitwiseAnd', '', (a, b, ), {}, name, None)[0]

    def bitwise_not(self, x: Operand, *, name: str | None = None) -> Value:
        """ONNX's BitwiseNot, which gives Y."""
        return self._onnx('BitwiseNot', '', (x, ), {}, name, None)[0]

    def bitwise_or(self, a: Operand, b: Operand, *, name: str | None = None) -> Value:
        """ONNX's BitwiseOr, which gives C."""
        return self._onnx('BitwiseOr', '', (a, b, ), {}, name, None)[0]

    def bitwise_xor(self, a: Operand, b: Operand, *, name: str | None = None) -> Value:
        """ONNX's BitwiseXor, which gives C."""
        return self._onnx('BitwiseXor', '', (a, b, ), {}, name, None)[0]

    def blackman_window(self, size: Operand, *, output_datatype: int | DTypeLike | None = None, periodic: int | None = None, name: str | None = None) -> Value:
        """ONNX's BlackmanWindow, which gives output. By default output_datatype=1, periodic=1."""
        return self._onnx('BlackmanWindow', '', (size, ), {'output_datatype': output_datatype, 'periodic': periodic}, name, None)[0]

    def cast(self, input: Operand, *, to: int | DTypeLike, saturate: int | None = None, round_mode: str | None = None, name: str | None = None) -> Value:
        """ONNX's Cast, which gives output. By default round_mode='up', saturate=1."""
        return self._onnx('Cast', '', (input, ), {'to': to, 'saturate': saturate, 'round_mode': round_mode}, name, None)[0]

    def cast_like(self, input: Operand, target_type: Operand, *, saturate: int | None = None, round_mode: str | None = None, name: str | None = None) -> Value:
        """ONNX's CastLike, which gives output. By default round_mode='up', saturate=1."""
        return self._onnx('CastLike', '', (input, target_type, ), {'saturate': saturate, 'round_mode': round_mode}, name, None)[0]

    def causal_conv_with_state(self, input: Operand, weight: Operand, bias: Operand | None = None, past_state: Operand | None = None, *, activation: str | None = None, dilation: int | None = None, name: str | None = None) -> tuple[Value, ...]:
        """ONNX's CausalConvWithState, which gives output, present_state. By default activation='none', dilation=1."""
        return self._onnx('CausalConvWithState', '', (input, weight, bias, past_state, ), {'activation': activation, 'dilation': dilation}, name, None)

    def ceil(self, x: Operand, *, name: str | None = None) -> Value:
        """ONNX's Ceil, which gives Y."""
        return self._onnx('Ceil', '', (x, ), {}, name, None)[0]

    def celu(self, x: Operand, *, alpha: float | None = None, name: str | None = None) -> Value:
        """ONNX's Celu, which gives Y. By default alpha=1."""
        return self._onnx('Celu', '', (x, ), {'alpha': alpha}, name, None)[0]

    def center_crop_pad(self, input_data: Operand, shape: Operand, *, axes: Sequence[int] | None = None, name: str | None = None) -> Value:
        """ONNX's CenterCropPad, which gives output_data."""
        return self._onnx('CenterCropPad', '', (input_data, shape, ), {'axes': axes}, name, None)[0]

    def clip(self, input: Operand, min: Operand | None = None, max: Operand | None = None, *, name: str | None = None) -> Value:
        """ONNX's Clip, which gives output."""
        return self._onnx('Clip', '', (input, ), {'min': min, 'max': max}, name, None)[0]

    def col2im(self, input: Operand, image_shape: Operand, block_shape: Operand, *, dilations: Sequence[int] | None = None, pads: Sequence[int] | None = None, strides: Sequence[int] | None = None, name: str | None = None) -> Value:
        """ONNX's Col2Im, which gives output."""
        return self._onnx('Col2Im', '', (input, image_shape, block_shape, ), {'dilations': dilations, 'pads': pads, 'strides': strides}, name, None)[0]

    def compress(self, input: Operand, condition: Operand, *, axis: int | None = None, name: str | None = None) -> Value:
        """ONNX's Compress, which gives output."""
        return self._onnx('Compress', '', (input, condition, ), {'axis': axis}, name, None)[0]

    def concat(self, *inputs: Operand, axis: int, name: str | None = None) -> Value:
        """ONNX's Concat, which gives concat_result."""
        return self._onnx('Concat', '', (*inputs, ), {'axis': axis}, name, None)[0]

    def concat_from_sequence(self, input_sequence: Operand, *, axis: int, new_axis: int | None = None, name: str | None = None) -> Value:
        """ONNX's ConcatFromSequence, which gives concat_result. By default new_axis=0."""
        return self._onnx('ConcatFromSequence', '', (input_sequence, ), {'axis': axis, 'new_axis': new_axis}, name, None)[0]

    def constant_of_shape(self, input: Operand, *, value: ArrayLike | None = None, name: str | None = None) -> Value:
        """ONNX's ConstantOfShape, which gives output."""
        return self._onnx('ConstantOfShape', '', (input, ), {'value': value}, name, None)[0]

    def conv(self, x: Operand, w: Operand, b: Operand | None = None, *, auto_pad: str | None = None, dilations: Sequence[int] | None = None, group: int | None = None, kernel_shape: Sequence[int] | None = None, pads: Sequence[int] | None = None, strides: Sequence[int] | None = None, name: str | None = None) -> Value:
        """ONNX's Conv, which gives Y. By default auto_pad='NOTSET', group=1."""
        return self._onnx('Conv', '', (x, w, b, ), {'auto_pad': auto_pad, 'dilations': dilations, 'group': group, 'kernel_shape': kernel_shape, 'pads': pads, 'strides': strides}, name, None)[0]

    def conv_integer(self, x: Operand, w: Operand, x_zero_point: Operand | None = None, w_zero_point: Operand | None = None, *, auto_pad: str | None = None, dilations: Sequence[int] | None = None, group: int | None = None, kernel_shape: Sequence[int] | None = None, pads: Sequence[int] | None = None, strides: Sequence[int] | None = None, name: str | None = None) -> Value:
        """ONNX's ConvInteger, which gives y. By default auto_pad='NOTSET', group=1."""
        return self._onnx('ConvInteger', '', (x, w, x_zero_point, w_zero_point, ), {'auto_pad': auto_pad, 'dilations': dilations, 'group': group, 'kernel_shape': kernel_shape, 'pads': pads, 'strides': strides}, name, None)[0]

    def conv_transpose(self, x: Operand, w: Operand, b: Operand | None = None, *, auto_pad: str | None = None, dilations: Sequence[int] | None = None, group: int | None = None, kernel_shape: Sequence[int] | None = None, output_padding: Sequence[int] | None = None, output_shape: Sequence[int] | None = None, pads: Sequence[int] | None = None, strides: Sequence[int] | None = None, name: str | None = None) -> Value:
        """ONNX's ConvTranspose, which gives Y. By default auto_pad='NOTSET', group=1."""
        return self._onnx('ConvTranspose', '', (x, w, b, ), {'auto_pad': auto_pad, 'dilations': dilations, 'group': group, 'kernel_shape': kernel_shape, 'output_padding': output_padding, 'output_shape': output_shape, 'pads': pads, 'strides': strides}, name, None)[0]

    def cos(self, input: Operand, *, name: str | None = None) -> Value:
        """ONNX's Cos, which gives output."""
        return self._onnx('Cos', '', (input, ), {}, name, None)[0]

    def cosh(self, input: Operand, *, name: str | None = None) -> Value:
        """ONNX's Cosh, which gives output."""
        return self._onnx('Cosh', '', (input, ), {}, name, None)[0]

    def cum_prod(self, x: Operand, axis: Operand, *, exclusive: int | None = None, reverse: int | None = None, name: str | None = None) -> Value:
        """ONNX's CumProd, which gives y. By default exclusive=0, reverse=0."""
        return self._onnx('CumProd', '', (x, axis, ), {'exclusive': exclusive, 'reverse': reverse}, name, None)[0]

    def cum_sum(self, x: Operand, axis: Operand, *, exclusive: int | None = None, reverse: int | None = None, name: str | None = None) -> Value:
        """ONNX's CumSum, which gives y. By default exclusive=0, reverse=0."""
        return self._onnx('CumSum', '', (x, axis, ), {'exclusive': exclusive, 'reverse': reverse}, name, None)[0]

    def dft(self, input: Operand, dft_length: Operand | None = None, axis: Operand | None = None, *, inverse: int | None = None, onesided: int | None = None, name: str | None = None) -> Value:
        """ONNX's DFT, which gives output. By default inverse=0, onesided=0."""
        return self._onnx('DFT', '', (input, dft_length, ), {'axis': axis, 'inverse': inverse, 'onesided': onesided}, name, None)[0]

    def deform_conv(self, x: Operand, w: Operand, offset: Operand, b: Operand | None = None, mask: Operand | None = None, *, dilations: Sequence[int] | None = None, group: int | None = None, kernel_shape: Sequence[int] | None = None, offset_group: int | None = None, pads: Sequence[int] | None = None, strides: Sequence[int] | None = None, name: str | None = None) -> Value:
        """ONNX's DeformConv, which gives Y. By default group=1, offset_group=1."""
        return self._onnx('DeformConv', '', (x, w, offset, b, mask, ), {'dilations': dilations, 'group': group, 'kernel_shape': kernel_shape, 'offset_group': offset_group, 'pads': pads, 'strides': strides}, name, None)[0]

    def depth_to_space(self, input: Operand, *, blocksize: int, mode: str | None = None, name: str | None = None) -> Value:
        """ONNX's DepthToSpace, which gives output. By default mode='DCR'."""
        return self._onnx('DepthToSpace', '', (input, ), {'blocksize': blocksize, 'mode': mode}, name, None)[0]

    def dequantize_linear(self, x: Operand, x_scale: Operand, x_zero_point: Operand | None = None, *, axis: int | None = None, block_size: int | None = None, output_dtype: int | DTypeLike | None = None, name: str | None = None) -> Value:
        """ONNX's DequantizeLinear, which gives y. By default axis=1, block_size=0, output_dtype=0."""
        return self._onnx('DequantizeLinear', '', (x, x_scale, x_zero_point, ), {'axis': axis, 'block_size': block_size, 'output_dtype': output_dtype}, name, None)[0]

    def dequantize_packed(self, x: Operand, *, format: str, output_dtype: int | DTypeLike | None = None, shape: Sequence[int], name: str | None = None) -> Value:
        """ONNX's DequantizePacked, which gives y. By default output_dtype=1."""
        return self._onnx('DequantizePacked', '', (x, ), {'format': format, 'output_dtype': output_dtype, 'shape': shape}, name, None)[0]

    def det(self, x: Operand, *, name: str | None = None) -> Value:
        """ONNX's Det, which gives Y."""
        return self._onnx('Det', '', (x, ), {}, name, None)[0]

    def div(self, a: Operand, b: Operand, *, name: str | None = None) -> Value:
        """ONNX's Div, which gives C."""
        return self._onnx('Div', '', (a, b, ), {}, name, None)[0]

    @overload
    def dropout(self, data: Operand, ratio: Operand | None = None, training_mode: Operand | None = None, *, seed: int | None = None, name: str | None = None, outputs: None = None) -> Value: ...
    @overload
    def dropout(self, data: Operand, ratio: Operand | None = None, training_mode: Operand | None = None, *, seed: int | None = None, name: str | None = None, outputs: int) -> tuple[Value, ...]: ...
    def dropout(self, data: Operand, ratio: Operand | None = None, training_mode: Operand | None = None, *, seed: int | None = None, name: str | None = None, outputs: int | None = None) -> Value | tuple[Value, ...]:
        """ONNX's Dropout, which gives output, mask."""
        values = self._onnx('Dropout', '', (data, ), {'ratio': ratio, 'training_mode': training_mode, 'seed': seed}, name, outputs)
        return values[0] if outputs is None else values

    def dynamic_quantize_linear(self, x: Operand, *, name: str | None = None) -> tuple[Value, ...]:
        """ONNX's DynamicQuantizeLinear, which gives y, y_scale, y_zero_point."""
        return self._onnx('DynamicQuantizeLinear', '', (x, ), {}, name, None)

    def einsum(self, *inputs: Operand, equation: str, name: str | None = None) -> Value:
        """ONNX's Einsum, which gives Output."""
        return self._onnx('Einsum', '', (*inputs, ), {'equation': equation}, name, None)[0]

    def elu(self, x: Operand, *, alpha: float | None = None, name: str | None = None) -> Value:
        """ONNX's Elu, which gives Y. By default alpha=1."""
        return self._onnx('Elu', '', (x, ), {'alpha': alpha}, name, None)[0]

    def equal(self, a: Operand, b: Operand, *, name: str | None = None) -> Value:
        """ONNX's Equal, which gives C."""
        return self._onnx('Equal', '', (a, b, ), {}, name, None)[0]

    def erf(self, input: Operand, *, name: str | None = None) -> Value:
        """ONNX's Erf, which gives output."""
        return self._onnx('Erf', '', (input, ), {}, name, None)[0]

    def exp(self, input: Operand, *, name: str | None = None) -> Value:
        """ONNX's Exp, which gives output."""
        return self._onnx('Exp', '', (input, ), {}, name, None)[0]

    def expand(self, input: Operand, shape: Operand, *, name: str | None = None) -> Value:
        """ONNX's Expand, which gives output."""
        return self._onnx('Expand', '', (input, shape, ), {}, name, None)[0]

    def expm1(self, input: Operand, *, name: str | None = None) -> Value:
        """ONNX's Expm1, which gives output."""
        return self._onnx('Expm1', '', (input, ), {}, name, None)[0]

    def eye_like(self, input: Operand, *, dtype: int | DTypeLike | None = None, k: int | None = None, name: str | None = None) -> Value:
        """ONNX's EyeLike, which gives output. By default k=0."""
        return self._onnx('EyeLike', '', (input, ), {'dtype': dtype, 'k': k}, name, None)[0]

    def flatten(self, input: Operand, *, axis: int | None = None, name: str | None = None) -> Value:
        """ONNX's Flatten, which gives output. By default axis=1."""
        return self._onnx('Flatten', '', (input, ), {'axis': axis}, name, None)[0]

    def floor(self, x: Operand, *, name: str | None = None) -> Value:
        """ONNX's Floor, which gives Y."""
        return self._onnx('Floor', '', (x, ), {}, name, None)[0]

    def gru(self, x: Operand, w: Operand, r: Operand, b: Operand | None = None, sequence_lens: Operand | None = None, initial_h: Operand | None = None, *, activation_alpha: Sequence[float] | None = None, activation_beta: Sequence[float] | None = None, activations: Sequence[str] | None = None, clip: float | None = None, direction: str | None = None, hidden_size: int | None = None, linear_before_reset: int | None = None, layout: int | None = None, name: str | None = None, outputs: int | None = None) -> tuple[Value, ...]:
        """ONNX's GRU, which gives Y, Y_h. By default direction='forward', layout=0, linear_before_reset=0."""
        return self._onnx('GRU', '', (x, w, r, b, sequence_lens, initial_h, ), {'activation_alpha': activation_alpha, 'activation_beta': activation_beta, 'activations': activations, 'clip': clip, 'direction': direction, 'hidden_size': hidden_size, 'linear_before_reset': linear_before_reset, 'layout': layout}, name, outputs)

    def gather(self, data: Operand, indices: Operand, *, axis: int | None = None, name: str | None = None) -> Value:
        """ONNX's Gather, which gives output. By default axis=0."""
        return self._onnx('Gather', '', (data, indices, ), {'axis': axis}, name, None)[0]

    def gather_elements(self, data: Operand, indices: Operand, *, axis: int | None = None, name: str | None = None) -> Value:
        """ONNX's GatherElements, which gives output. By default axis=0."""
        return self._onnx('GatherElements', '', (data, indices, ), {'axis': axis}, name, None)[0]

    def gather_nd(self, data: Operand, indices: Operand, *, batch_dims: int | None = None, name: str | None = None) -> Value:
        """ONNX's GatherND, which gives output. By default batch_dims=0."""
        return self._onnx('GatherND', '', (data, indices, ), {'batch_dims': batch_dims}, name, None)[0]

    def ge_glu(self, a: Operand, b: Operand, *, approximate: str | None = None, name: str | None = None) -> Value:
        """ONNX's GeGLU, which gives Y. By default approximate='none'."""
        return self._onnx('GeGLU', '', (a, b, ), {'approximate': approximate}, name, None)[0]

    def gelu(self, x: Operand, *, approximate: str | None = None, name: str | None = None) -> Value:
        """ONNX's Gelu, which gives Y. By default approximate='none'."""
        return self._onnx('Gelu', '', (x, ), {'approximate': approximate}, name, None)[0]

    def gemm(self, a: Operand, b: Operand, c: Operand | None = None, *, alpha: float | None = None, beta: float | None = None, trans_a: int | None = None, trans_b: int | None = None, name: str | None = None) -> Value:
        """ONNX's Gemm, which gives Y. By default alpha=1, beta=1, trans_a=0, trans_b=0."""
        return self._onnx('Gemm', '', (a, b, c, ), {'alpha': alpha, 'beta': beta, 'transA': trans_a, 'transB': trans_b}, name, None)[0]

    def global_average_pool(self, x: Operand, *, name: str | None = None) -> Value:
        """ONNX's GlobalAveragePool, which gives Y."""
        return self._onnx('GlobalAveragePool', '', (x, ), {}, name, None)[0]

    def global_lp_pool(self, x: Operand, *, p: int | None = None, name: str | None = None) -> Value:
        """ONNX's GlobalLpPool, which gives Y. By default p=2."""
        return self._onnx('GlobalLpPool', '', (x, ), {'p': p}, name, None)[0]

    def global_max_pool(self, x: Operand, *, name: str | None = None) -> Value:
        """ONNX's GlobalMaxPool, which gives Y."""
        return self._onnx('GlobalMaxPool', '', (x, ), {}, name, None)[0]

    def greater(self, a: Operand, b: Operand, *, name: str | None = None) -> Value:
        """ONNX's Greater, which gives C."""
        return self._onnx('Greater', '', (a, b, ), {}, name, None)[0]

    def greater_or_equal(self, a: Operand, b: Operand, *, name: str | None = None) -> Value:
        """ONNX's GreaterOrEqual, which gives C."""
        return self._onnx('GreaterOrEqual', '', (a, b, ), {}, name, None)[0]

    def grid_sample(self, x: Operand, grid: Operand, *, align_corners: int | None = None, mode: str | None = None, padding_mode: str | None = None, name: str | None = None) -> Value:
        """ONNX's GridSample, which gives Y. By default align_corners=0, mode='linear', padding_mode='zeros'."""
        return self._onnx('GridSample', '', (x, grid, ), {'align_corners': align_corners, 'mode': mode, 'padding_mode': padding_mode}, name, None)[0]

    def group_normalization(self, x: Operand, scale: Operand, bias: Operand, *, epsilon: float | None = None, num_groups: int, stash_type: int | DTypeLike | None = None, name: str | None = None) -> Value:
        """ONNX's GroupNormalization, which gives Y. By default epsilon=1e-05, stash_type=1."""
        return self._onnx('GroupNormalization', '', (x, scale, bias, ), {'epsilon': epsilon, 'num_groups': num_groups, 'stash_type': stash_type}, name, None)[0]

    def grouped_mat_mul(self, input: Operand, weights: Operand, group_indices: Operand, bias: Operand | None = None, *, trans_b: int | None = None, name: str | None = None) -> Value:
        """ONNX's GroupedMatMul, which gives output. By default trans_b=0."""
        return self._onnx('GroupedMatMul', '', (input, weights, group_indices, bias, ), {'transB': trans_b}, name, None)[0]

    def hamming_window(self, size: Operand, *, output_datatype: int | DTypeLike | None = None, periodic: int | None = None, alpha: float | None = None, beta: float | None = None, name: str | None = None) -> Value:
        """ONNX's HammingWindow, which gives output. By default alpha=0.54, beta=0.46, output_datatype=1, periodic=1."""
        return self._onnx('HammingWindow', '', (size, ), {'output_datatype': output_datatype, 'periodic': periodic, 'alpha': alpha, 'beta': beta}, name, None)[0]

    def hann_window(self, size: Operand, *, output_datatype: int | DTypeLike | None = None, periodic: int | None = None, name: str | None = None) -> Value:
        """ONNX's HannWindow, which gives output. By default output_datatype=1, periodic=1."""
        return self._onnx('HannWindow', '', (size, ), {'output_datatype': output_datatype, 'periodic': periodic}, name, None)[0]

    def hard_sigmoid(self, x: Operand, *, alpha: float | None = None, beta: float | None = None, name: str | None = None) -> Value:
        """ONNX's HardSigmoid, which gives Y. By default alpha=0.2, beta=0.5."""
        return self._onnx('HardSigmoid', '', (x, ), {'alpha': alpha, 'beta': beta}, name, None)[0]

    def hard_swish(self, x: Operand, *, name: str | None = None) -> Value:
        """ONNX's HardSwish, which gives Y."""
        return self._onnx('HardSwish', '', (x, ), {}, name, None)[0]

    def hardmax(self, input: Operand, *, axis: int | None = None, name: str | None = None) -> Value:
        """ONNX's Hardmax, which gives output. By default axis=-1."""
        return self._onnx('Hardmax', '', (input, ), {'axis': axis}, name, None)[0]

    def identity(self, input: Operand, *, name: str | None = None) -> Value:
        """ONNX's Identity, which gives output."""
        return self._onnx('Identity', '', (input, ), {}, name, None)[0]

    def if_(self, cond: Operand, *, else_branch: Graph, then_branch: Graph, name: str | None = None, outputs: int | None = None) -> tuple[Value, ...]:
        """ONNX's If, which gives outputs."""
        return self._onnx('If', '', (cond, ), {'else_branch': else_branch, 'then_branch': then_branch}, name, outputs)

    def image_decoder(self, encoded_stream: Operand, *, pixel_format: str | None = None, name: str | None = None) -> Value:
        """ONNX's ImageDecoder, which gives image. By default pixel_format='RGB'."""
        return self._onnx('ImageDecoder', '', (encoded_stream, ), {'pixel_format': pixel_format}, name, None)[0]

    def instance_normalization(self, input: Operand, scale: Operand, b: Operand, *, epsilon: float | None = None, name: str | None = None) -> Value:
        """ONNX's InstanceNormalization, which gives output. By default epsilon=1e-05."""
        return self._onnx('InstanceNormalization', '', (input, scale, b, ), {'epsilon': epsilon}, name, None)[0]

    def is_inf(self, x: Operand, *, detect_negative: int | None = None, detect_positive: int | None = None, name: str | None = None) -> Value:
        """ONNX's IsInf, which gives Y. By default detect_negative=1, detect_positive=1."""
        return self._onnx('IsInf', '', (x, ), {'detect_negative': detect_negative, 'detect_positive': detect_positive}, name, None)[0]

    def is_nan(self, x: Operand, *, name: str | None = None) -> Value:
        """ONNX's IsNaN, which gives Y."""
        return self._onnx('IsNaN', '', (x, ), {}, name, None)[0]

    def lrn(self, x: Operand, *, alpha: float | None = None, beta: float | None = None, bias: float | None = None, size: int, name: str | None = None) -> Value:
        """ONNX's LRN, which gives Y. By default alpha=0.0001, beta=0.75, bias=1."""
        return self._onnx('LRN', '', (x, ), {'alpha': alpha, 'beta': beta, 'bias': bias, 'size': size}, name, None)[0]

    def lstm(self, x: Operand, w: Operand, r: Operand, b: Operand | None = None, sequence_lens: Operand | None = None, initial_h: Operand | None = None, initial_c: Operand | None = None, p: Operand | None = None, *, activation_alpha: Sequence[float] | None = None, activation_beta: Sequence[float] | None = None, activations: Sequence[str] | None = None, clip: float | None = None, direction: str | None = None, hidden_size: int | None = None, input_forget: int | None = None, layout: int | None = None, name: str | None = None, outputs: int | None = None) -> tuple[Value, ...]:
        """ONNX's LSTM, which gives Y, Y_h, Y_c. By default direction='forward', input_forget=0, layout=0."""
        return self._onnx('LSTM', '', (x, w, r, b, sequence_lens, initial_h, initial_c, p, ), {'activation_alpha': activation_alpha, 'activation_beta': activation_beta, 'activations': activations, 'clip': clip, 'direction': direction, 'hidden_size': hidden_size, 'input_forget': input_forget, 'layout': layout}, name, outputs)

    @overload
    def layer_normalization(self, x: Operand, scale: Operand, b: Operand | None = None, *, axis: int | None = None, epsilon: float | None = None, stash_type: int | DTypeLike | None = None, name: str | None = None, outputs: None = None) -> Value: ...
    @overload
    def layer_normalization(self, x: Operand, scale: Operand, b: Operand | None = None, *, axis: int | None = None, epsilon: float | None = None, stash_type: int | DTypeLike | None = None, name: str | None = None, outputs: int) -> tuple[Value, ...]: ...
    def layer_normalization(self, x: Operand, scale: Operand, b: Operand | None = None, *, axis: int | None = None, epsilon: float | None = None, stash_type: int | DTypeLike | None = None, name: str | None = None, outputs: int | None = None) -> Value | tuple[Value, ...]:
        """ONNX's LayerNormalization, which gives Y, Mean, InvStdDev. By default axis=-1, epsilon=1e-05, stash_type=1."""
        values = self._onnx('LayerNormalization', '', (x, scale, b, ), {'axis': axis, 'epsilon': epsilon, 'stash_type': stash_type}, name, outputs)
        return values[0] if outputs is None else values

    def leaky_relu(self, x: Operand, *, alpha: float | None = None, name: str | None = None) -> Value:
        """ONNX's LeakyRelu, which gives Y. By default alpha=0.01."""
        return self._onnx('LeakyRelu', '', (x, ), {'alpha': alpha}, name, None)[0]

    def less(self, a: Operand, b: Operand, *, name: str | None = None) -> Value:
        """ONNX's Less, which gives C."""
        return self._onnx('Less', '', (a, b, ), {}, name, None)[0]

    def less_or_equal(self, a: Operand, b: Operand, *, name: str | None = None) -> Value:
        """ONNX's LessOrEqual, which gives C."""
        return self._onnx('LessOrEqual', '', (a, b, ), {}, name, None)[0]

    def linear_attention(self, query: Operand, key: Operand, value: Operand, past_state: Operand | None = None, decay: Operand | None = None, beta: Operand | None = None, *, chunk_size: int | None = None, kv_num_heads: int, q_num_heads: int, scale: float | None = None, update_rule: str | None = None, v_num_heads: int | None = None, name: str | None = None, outputs: int | None = None) -> tuple[Value, ...]:
        """ONNX's LinearAttention, which gives output, present_state, states. By default chunk_size=64, scale=0, update_rule='gated_delta', v_num_heads=0."""
        return self._onnx('LinearAttention', '', (query, key, value, past_state, decay, beta, ), {'chunk_size': chunk_size, 'kv_num_heads': kv_num_heads, 'q_num_heads': q_num_heads, 'scale': scale, 'update_rule': update_rule, 'v_num_heads': v_num_heads}, name, outputs)

    def log(self, input: Operand, *, name: str | None = None) -> Value:
        """ONNX's Log, which gives output."""
        return self._onnx('Log', '', (input, ), {}, name, None)[0]

    def log1p(self, input: Operand, *, name: str | None = None) -> Value:
        """ONNX's Log1p, which gives output."""
        return self._onnx('Log1p', '', (input, ), {}, name, None)[0]

    def log_cum_sum_exp(self, x: Operand, *, axis: int | None = None, name: str | None = None) -> Value:
        """ONNX's LogCumSumExp, which gives Y. By default axis=0."""
        return self._onnx('LogCumSumExp', '', (x, ), {'axis': axis}, name, None)[0]

    def log_softmax(self, input: Operand, *, axis: int | None = None, name: str | None = None) -> Value:
        """ONNX's LogSoftmax, which gives output. By default axis=-1."""
        return self._onnx('LogSoftmax', '', (input, ), {'axis': axis}, name, None)[0]

    def loop(self, m: Operand | None = None, cond: Operand | None = None, *v_initial: Operand, body: Graph, name: str | None = None, outputs: int | None = None) -> tuple[Value, ...]:
        """ONNX's Loop, which gives v_final_and_scan_outputs."""
        return self._onnx('Loop', '', (m, cond, *v_initial, ), {'body': body}, name, outputs)

    def lp_normalization(self, input: Operand, *, axis: int | None = None, p: int | None = None, name: str | None = None) -> Value:
        """ONNX's LpNormalization, which gives output. By default axis=-1, p=2."""
        return self._onnx('LpNormalization', '', (input, ), {'axis': axis, 'p': p}, name, None)[0]

    def lp_pool(self, x: Operand, *, auto_pad: str | None = None, kernel_shape: Sequence[int], p: int | None = None, pads: Sequence[int] | None = None, strides: Sequence[int] | None = None, ceil_mode: int | None = None, dilations: Sequence[int] | None = None, name: str | None = None) -> Value:
        """ONNX's LpPool, which gives Y. By default auto_pad='NOTSET', ceil_mode=0, p=2."""
        return self._onnx('LpPool', '', (x, ), {'auto_pad': auto_pad, 'kernel_shape': kernel_shape, 'p': p, 'pads': pads, 'strides': strides, 'ceil_mode': ceil_mode, 'dilations': dilations}, name, None)[0]

    def mat_mul(self, a: Operand, b: Operand, *, name: str | None = None) -> Value:
        """ONNX's MatMul, which gives Y."""
        return self._onnx('MatMul', '', (a, b, ), {}, name, None)[0]

    def mat_mul_integer(self, a: Operand, b: Operand, a_zero_point: Operand | None = None, b_zero_point: Operand | None = None, *, name: str | None = None) -> Value:
        """ONNX's MatMulInteger, which gives Y."""
        return self._onnx('MatMulInteger', '', (a, b, a_zero_point, b_zero_point, ), {}, name, None)[0]

    def max(self, *data_0: Operand, name: str | None = None) -> Value:
        """ONNX's Max, which gives max."""
        return self._onnx('Max', '', (*data_0, ), {}, name, None)[0]

    @overload
    def max_pool(self, x: Operand, *, auto_pad: str | None = None, kernel_shape: Sequence[int], pads: Sequence[int] | None = None, strides: Sequence[int] | None = None, storage_order: int | None = None, ceil_mode: int | None = None, dilations: Sequence[int] | None = None, name: str | None = None, outputs: None = None) -> Value: ...
    @overload
    def max_pool(self, x: Operand, *, auto_pad: str | None = None, kernel_shape: Sequence[int], pads: Sequence[int] | None = None, strides: Sequence[int] | None = None, storage_order: int | None = None, ceil_mode: int | None = None, dilations: Sequence[int] | None = None, name: str | None = None, outputs: int) -> tuple[Value, ...]: ...
    def max_pool(self, x: Operand, *, auto_pad: str | None = None, kernel_shape: Sequence[int], pads: Sequence[int] | None = None, strides: Sequence[int] | None = None, storage_order: int | None = None, ceil_mode: int | None = None, dilations: Sequence[int] | None = None, name: str | None = None, outputs: int | None = None) -> Value | tuple[Value, ...]:
        """ONNX's MaxPool, which gives Y, Indices. By default auto_pad='NOTSET', ceil_mode=0, storage_order=0."""
        values = self._onnx('MaxPool', '', (x, ), {'auto_pad': auto_pad, 'kernel_shape': kernel_shape, 'pads': pads, 'strides': strides, 'storage_order': storage_order, 'ceil_mode': ceil_mode, 'dilations': dilations}, name, outputs)
        return values[0] if outputs is None else values

    def max_roi_pool(self, x: Operand, rois: Operand, *, pooled_shape: Sequence[int], spatial_scale: float | None = None, name: str | None = None) -> Value:
        """ONNX's MaxRoiPool, which gives Y. By default spatial_scale=1."""
        return self._onnx('MaxRoiPool', '', (x, rois, ), {'pooled_shape': pooled_shape, 'spatial_scale': spatial_scale}, name, None)[0]

    def max_unpool(self, x: Operand, i: Operand, output_shape: Operand | None = None, *, kernel_shape: Sequence[int], pads: Sequence[int] | None = None, strides: Sequence[int] | None = None, name: str | None = None) -> Value:
        """ONNX's MaxUnpool, which gives output."""
        return self._onnx('MaxUnpool', '', (x, i, output_shape, ), {'kernel_shape': kernel_shape, 'pads': pads, 'strides': strides}, name, None)[0]

    def mean(self, *data_0: Operand, name: str | None = None) -> Value:
        """ONNX's Mean, which gives mean."""
        return self._onnx('Mean', '', (*data_0, ), {}, name, None)[0]

    def mean_variance_normalization(self, x: Operand, *, axes: Sequence[int] | None = None, epsilon: float | None = None, name: str | None = None) -> Value:
        """ONNX's MeanVarianceNormalization, which gives Y. By default axes=(0, 2, 3), epsilon=1e-09."""
        return self._onnx('MeanVarianceNormalization', '', (x, ), {'axes': axes, 'epsilon': epsilon}, name, None)[0]

    def mel_weight_matrix(self, num_mel_bins: Operand, dft_length: Operand, sample_rate: Operand, lower_edge_hertz: Operand, upper_edge_hertz: Operand, *, output_datatype: int | DTypeLike | None = None, name: str | None = None) -> Value:
        """ONNX's MelWeightMatrix, which gives output. By default output_datatype=1."""
        return self._onnx('MelWeightMatrix', '', (num_mel_bins, dft_length, sample_rate, lower_edge_hertz, upper_edge_hertz, ), {'output_datatype': output_datatype}, name, None)[0]

    def min(self, *data_0: Operand, name: str | None = None) -> Value:
        """ONNX's Min, which gives min."""
        return self._onnx('Min', '', (*data_0, ), {}, name, None)[0]

    def mish(self, x: Operand, *, name: str | None = None) -> Value:
        """ONNX's Mish, which gives Y."""
        return self._onnx('Mish', '', (x, ), {}, name, None)[0]

    def mod(self, a: Operand, b: Operand, *, fmod: int | None = None, name: str | None = None) -> Value:
        """ONNX's Mod, which gives C. By default fmod=0."""
        return self._onnx('Mod', '', (a, b, ), {'fmod': fmod}, name, None)[0]

    def mul(self, a: Operand, b: Operand, *, name: str | None = None) -> Value:
        """ONNX's Mul, which gives C."""
        return self._onnx('Mul', '', (a, b, ), {}, name, None)[0]

    def multinomial(self, input: Operand, *, dtype: int | DTypeLike | None = None, sample_size: int | None = None, seed: float | None = None, name: str | None = None) -> Value:
        """ONNX's Multinomial, which gives output. By default dtype=6, sample_size=1."""
        return self._onnx('Multinomial', '', (input, ), {'dtype': dtype, 'sample_size': sample_size, 'seed': seed}, name, None)[0]

    def neg(self, x: Operand, *, name: str | None = None) -> Value:
        """ONNX's Neg, which gives Y."""
        return self._onnx('Neg', '', (x, ), {}, name, None)[0]

    def negative_log_likelihood_loss(self, input: Operand, target: Operand, weight: Operand | None = None, *, ignore_index: int | None = None, reduction: str | None = None, name: str | None = None) -> Value:
        """ONNX's NegativeLogLikelihoodLoss, which gives loss. By default reduction='mean'."""
        return self._onnx('NegativeLogLikelihoodLoss', '', (input, target, weight, ), {'ignore_index': ignore_index, 'reduction': reduction}, name, None)[0]

    def non_max_suppression(self, boxes: Operand, scores: Operand, max_output_boxes_per_class: Operand | None = None, iou_threshold: Operand | None = None, score_threshold: Operand | None = None, *, center_point_box: int | None = None, name: str | None = None) -> Value:
        """ONNX's NonMaxSuppression, which gives selected_indices. By default center_point_box=0."""
        return self._onnx('NonMaxSuppression', '', (boxes, scores, max_output_boxes_per_class, iou_threshold, score_threshold, ), {'center_point_box': center_point_box}, name, None)[0]

    def non_zero(self, x: Operand, *, name: str | None = None) -> Value:
        """ONNX's NonZero, which gives Y."""
        return self._onnx('NonZero', '', (x, ), {}, name, None)[0]

    def not_(self, x: Operand, *, name: str | None = None) -> Value:
        """ONNX's Not, which gives Y."""
        return self._onnx('Not', '', (x, ), {}, name, None)[0]

    def one_hot(self, indices: Operand, depth: Operand, values: Operand, *, axis: int | None = None, name: str | None = None) -> Value:
        """ONNX's OneHot, which gives output. By default axis=-1."""
        return self._onnx('OneHot', '', (indices, depth, values, ), {'axis': axis}, name, None)[0]

    def optional(self, input: Operand | None = None, *, type: TensorInfo | None = None, name: str | None = None) -> Value:
        """ONNX's Optional, which gives output."""
        return self._onnx('Optional', '', (input, ), {'type': type}, name, None)[0]

    def optional_get_element(self, input: Operand, *, name: str | None = None) -> Value:
        """ONNX's OptionalGetElement, which gives output."""
        return self._onnx('OptionalGetElement', '', (input, ), {}, name, None)[0]

    def optional_has_element(self, input: Operand | None = None, *, name: str | None = None) -> Value:
        """ONNX's OptionalHasElement, which gives output."""
        return self._onnx('OptionalHasElement', '', (input, ), {}, name, None)[0]

    def or_(self, a: Operand, b: Operand, *, name: str | None = None) -> Value:
        """ONNX's Or, which gives C."""
        return self._onnx('Or', '', (a, b, ), {}, name, None)[0]

    def prelu(self, x: Operand, slope: Operand, *, name: str | None = None) -> Value:
        """ONNX's PRelu, which gives Y."""
        return self._onnx('PRelu', '', (x, slope, ), {}, name, None)[0]

    def pack(self, x: Operand, *, axis: int | None = None, bits: int | None = None, group_size: int | None = None, output_type: int | DTypeLike | None = None, radix: int | None = None, name: str | None = None) -> Value:
        """ONNX's Pack, which gives Y. By default axis=-1, output_type=2."""
        return self._onnx('Pack', '', (x, ), {'axis': axis, 'bits': bits, 'group_size': group_size, 'output_type': output_type, 'radix': radix}, name, None)[0]

    def pad(self, data: Operand, pads: Operand, constant_value: Operand | None = None, axes: Operand | None = None, *, mode: str | None = None, value: float | None = None, name: str | None = None) -> Value:
        """ONNX's Pad, which gives output. By default mode='constant'."""
        return self._onnx('Pad', '', (data, ), {'pads': pads, 'constant_value': constant_value, 'axes': axes, 'mode': mode, 'value': value}, name, None)[0]

    def pow(self, x: Operand, y: Operand, *, name: str | None = None) -> Value:
        """ONNX's Pow, which gives Z."""
        return self._onnx('Pow', '', (x, y, ), {}, name, None)[0]

    def qlinear_conv(self, x: Operand, x_scale: Operand, x_zero_point: Operand, w: Operand, w_scale: Operand, w_zero_point: Operand, y_scale: Operand, y_zero_point: Operand, b: Operand | None = None, *, auto_pad: str | None = None, dilations: Sequence[int] | None = None, group: int | None = None, kernel_shape: Sequence[int] | None = None, pads: Sequence[int] | None = None, strides: Sequence[int] | None = None, name: str | None = None) -> Value:
        """ONNX's QLinearConv, which gives y. By default auto_pad='NOTSET', group=1."""
        return self._onnx('QLinearConv', '', (x, x_scale, x_zero_point, w, w_scale, w_zero_point, y_scale, y_zero_point, b, ), {'auto_pad': auto_pad, 'dilations': dilations, 'group': group, 'kernel_shape': kernel_shape, 'pads': pads, 'strides': strides}, name, None)[0]

    def qlinear_mat_mul(self, a: Operand, a_scale: Operand, a_zero_point: Operand, b: Operand, b_scale: Operand, b_zero_point: Operand, y_scale: Operand, y_zero_point: Operand, *, name: str | None = None) -> Value:
        """ONNX's QLinearMatMul, which gives y."""
        return self._onnx('QLinearMatMul', '', (a, a_scale, a_zero_point, b, b_scale, b_zero_point, y_scale, y_zero_point, ), {}, name, None)[0]

    def quantize_linear(self, x: Operand, y_scale: Operand, y_zero_point: Operand | None = None, *, axis: int | None = None, saturate: int | None = None, block_size: int | None = None, output_dtype: int | DTypeLike | None = None, precision: int | DTypeLike | None = None, name: str | None = None) -> Value:
        """ONNX's QuantizeLinear, which gives y. By default axis=1, block_size=0, output_dtype=0, precision=0, saturate=1."""
        return self._onnx('QuantizeLinear', '', (x, y_scale, y_zero_point, ), {'axis': axis, 'saturate': saturate, 'block_size': block_size, 'output_dtype': output_dtype, 'precision': precision}, name, None)[0]

    def rms_normalization(self, x: Operand, scale: Operand, *, axis: int | None = None, epsilon: float | None = None, stash_type: int | DTypeLike | None = None, name: str | None = None) -> Value:
        """ONNX's RMSNormalization, which gives Y. By default axis=-1, epsilon=1e-05, stash_type=1."""
        return self._onnx('RMSNormalization', '', (x, scale, ), {'axis': axis, 'epsilon': epsilon, 'stash_type': stash_type}, name, None)[0]

    def rnn(self, x: Operand, w: Operand, r: Operand, b: Operand | None = None, sequence_lens: Operand | None = None, initial_h: Operand | None = None, *, activation_alpha: Sequence[float] | None = None, activation_beta: Sequence[float] | None = None, activations: Sequence[str] | None = None, clip: float | None = None, direction: str | None = None, hidden_size: int | None = None, layout: int | None = None, name: str | None = None, outputs: int | None = None) -> tuple[Value, ...]:
        """ONNX's RNN, which gives Y, Y_h. By default activations=('Tanh', 'Tanh'), direction='forward', layout=0."""
        return self._onnx('RNN', '', (x, w, r, b, sequence_lens, initial_h, ), {'activation_alpha': activation_alpha, 'activation_beta': activation_beta, 'activations': activations, 'clip': clip, 'direction': direction, 'hidden_size': hidden_size, 'layout': layout}, name, outputs)

    def random_normal(self, *, dtype: int | DTypeLike | None = None, mean: float | None = None, scale: float | None = None, seed: float | None = None, shape: Sequence[int], name: str | None = None) -> Value:
        """ONNX's RandomNormal, which gives output. By default dtype=1, mean=0, scale=1."""
        return self._onnx('RandomNormal', '', (), {'dtype': dtype, 'mean': mean, 'scale': scale, 'seed': seed, 'shape': shape}, name, None)[0]

    def random_normal_like(self, input: Operand, *, dtype: int | DTypeLike | None = None, mean: float | None = None, scale: float | None = None, seed: float | None = None, name: str | None = None) -> Value:
        """ONNX's RandomNormalLike, which gives output. By default mean=0, scale=1."""
        return self._onnx('RandomNormalLike', '', (input, ), {'dtype': dtype, 'mean': mean, 'scale': scale, 'seed': seed}, name, None)[0]

    def random_uniform(self, *, dtype: int | DTypeLike | None = None, high: float | None = None, low: float | None = None, seed: float | None = None, shape: Sequence[int], name: str | None = None) -> Value:
        """ONNX's RandomUniform, which gives output. By default dtype=1, high=1, low=0."""
        return self._onnx('RandomUniform', '', (), {'dtype': dtype, 'high': high, 'low': low, 'seed': seed, 'shape': shape}, name, None)[0]

    def random_uniform_like(self, input: Operand, *, dtype: int | DTypeLike | None = None, high: float | None = None, low: float | None = None, seed: float | None = None, name: str | None = None) -> Value:
        """ONNX's RandomUniformLike, which gives output. By default high=1, low=0."""
        return self._onnx('RandomUniformLike', '', (input, ), {'dtype': dtype, 'high': high, 'low': low, 'seed': seed}, name, None)[0]

    def range(self, start: Operand, limit: Operand, delta: Operand, *, stash_type: int | DTypeLike | None = None, name: str | None = None) -> Value:
        """ONNX's Range, which gives output. By default stash_type=1."""
        return self._onnx('Range', '', (start, limit, delta, ), {'stash_type': stash_type}, name, None)[0]

    def reciprocal(self, x: Operand, *, name: str | None = None) -> Value:
        """ONNX's Reciprocal, which gives Y."""
        return self._onnx('Reciprocal', '', (x, ), {}, name, None)[0]

    def reduce_l1(self, data: Operand, axes: Operand | None = None, *, keepdims: int | None = None, noop_with_empty_axes: int | None = None, name: str | None = None) -> Value:
        """ONNX's ReduceL1, which gives reduced. By default keepdims=1, noop_with_empty_axes=0."""
        return self._onnx('ReduceL1', '', (data, ), {'axes': axes, 'keepdims': keepdims, 'noop_with_empty_axes': noop_with_empty_axes}, name, None)[0]

    def reduce_l2(self, data: Operand, axes: Operand | None = None, *, keepdims: int | None = None, noop_with_empty_axes: int | None = None, name: str | None = None) -> Value:
        """ONNX's ReduceL2, which gives reduced. By default keepdims=1, noop_with_empty_axes=0."""
        return self._onnx('ReduceL2', '', (data, ), {'axes': axes, 'keepdims': keepdims, 'noop_with_empty_axes': noop_with_empty_axes}, name, None)[0]

    def reduce_log_sum(self, data: Operand, axes: Operand | None = None, *, keepdims: int | None = None, noop_with_empty_axes: int | None = None, name: str | None = None) -> Value:
        """ONNX's ReduceLogSum, which gives reduced. By default keepdims=1, noop_with_empty_axes=0."""
        return self._onnx('ReduceLogSum', '', (data, ), {'axes': axes, 'keepdims': keepdims, 'noop_with_empty_axes': noop_with_empty_axes}, name, None)[0]

    def reduce_log_sum_exp(self, data: Operand, axes: Operand | None = None, *, keepdims: int | None = None, noop_with_empty_axes: int | None = None, name: str | None = None) -> Value:
        """ONNX's ReduceLogSumExp, which gives reduced. By default keepdims=1, noop_with_empty_axes=0."""
        return self._onnx('ReduceLogSumExp', '', (data, ), {'axes': axes, 'keepdims': keepdims, 'noop_with_empty_axes': noop_with_empty_axes}, name, None)[0]

    def reduce_max(self, data: Operand, axes: Operand | None = None, *, keepdims: int | None = None, noop_with_empty_axes: int | None = None, name: str | None = None) -> Value:
        """ONNX's ReduceMax, which gives reduced. By default keepdims=1, noop_with_empty_axes=0."""
        return self._onnx('ReduceMax', '', (data, ), {'axes': axes, 'keepdims': keepdims, 'noop_with_empty_axes': noop_with_empty_axes}, name, None)[0]

    def reduce_mean(self, data: Operand, axes: Operand | None = None, *, keepdims: int | None = None, noop_with_empty_axes: int | None = None, name: str | None = None) -> Value:
        """ONNX's ReduceMean, which gives reduced. By default keepdims=1, noop_with_empty_axes=0."""
        return self._onnx('ReduceMean', '', (data, ), {'axes': axes, 'keepdims': keepdims, 'noop_with_empty_axes': noop_with_empty_axes}, name, None)[0]

    def reduce_min(self, data: Operand, axes: Operand | None = None, *, keepdims: int | None = None, noop_with_empty_axes: int | None = None, name: str | None = None) -> Value:
        """ONNX's ReduceMin, which gives reduced. By default keepdims=1, noop_with_empty_axes=0."""
        return self._onnx('ReduceMin', '', (data, ), {'axes': axes, 'keepdims': keepdims, 'noop_with_empty_axes': noop_with_empty_axes}, name, None)[0]

    def reduce_prod(self, data: Operand, axes: Operand | None = None, *, keepdims: int | None = None, noop_with_empty_axes: int | None = None, name: str | None = None) -> Value:
        """ONNX's ReduceProd, which gives reduced. By default keepdims=1, noop_with_empty_axes=0."""
        return self._onnx('ReduceProd', '', (data, ), {'axes': axes, 'keepdims': keepdims, 'noop_with_empty_axes': noop_with_empty_axes}, name, None)[0]

    def reduce_sum(self, data: Operand, axes: Operand | None = None, *, keepdims: int | None = None, noop_with_empty_axes: int | None = None, name: str | None = None) -> Value:
        """ONNX's ReduceSum, which gives reduced. By default keepdims=1, noop_with_empty_axes=0."""
        return self._onnx('ReduceSum', '', (data, ), {'axes': axes, 'keepdims': keepdims, 'noop_with_empty_axes': noop_with_empty_axes}, name, None)[0]

    def reduce_sum_square(self, data: Operand, axes: Operand | None = None, *, keepdims: int | None = None, noop_with_empty_axes: int | None = None, name: str | None = None) -> Value:
        """ONNX's ReduceSumSquare, which gives reduced. By default keepdims=1, noop_with_empty_axes=0."""
        return self._onnx('ReduceSumSquare', '', (data, ), {'axes': axes, 'keepdims': keepdims, 'noop_with_empty_axes': noop_with_empty_axes}, name, None)[0]

    def regex_full_match(self, x: Operand, *, pattern: str | None = None, name: str | None = None) -> Value:
        """ONNX's RegexFullMatch, which gives Y."""
        return self._onnx('RegexFullMatch', '', (x, ), {'pattern': pattern}, name, None)[0]

    def relu(self, x: Operand, *, name: str | None = None) -> Value:
        """ONNX's Relu, which gives Y."""
        return self._onnx('Relu', '', (x, ), {}, name, None)[0]

    def reshape(self, data: Operand, shape: Operand, *, allowzero: int | None = None, name: str | None = None) -> Value:
        """ONNX's Reshape, which gives reshaped. By default allowzero=0."""
        return self._onnx('Reshape', '', (data, shape, ), {'allowzero': allowzero}, name, None)[0]

    def resize(self, x: Operand, roi: Operand | None = None, scales: Operand | None = None, sizes: Operand | None = None, *, mode: str | None = None, coordinate_transformation_mode: str | None = None, cubic_coeff_a: float | None = None, exclude_outside: int | None = None, extrapolation_value: float | None = None, nearest_mode: str | None = None, antialias: int | None = None, axes: Sequence[int] | None = None, keep_aspect_ratio_policy: str | None = None, name: str | None = None) -> Value:
        """ONNX's Resize, which gives Y. By default antialias=0, coordinate_transformation_mode='half_pixel', cubic_coeff_a=-0.75, exclude_outside=0, extrapolation_value=0, keep_aspect_ratio_policy='stretch', mode='nearest', nearest_mode='round_prefer_floor'."""
        return self._onnx('Resize', '', (x, roi, ), {'scales': scales, 'sizes': sizes, 'mode': mode, 'coordinate_transformation_mode': coordinate_transformation_mode, 'cubic_coeff_a': cubic_coeff_a, 'exclude_outside': exclude_outside, 'extrapolation_value': extrapolation_value, 'nearest_mode': nearest_mode, 'antialias': antialias, 'axes': axes, 'keep_aspect_ratio_policy': keep_aspect_ratio_policy}, name, None)[0]

    def reverse_sequence(self, input: Operand, sequence_lens: Operand, *, batch_axis: int | None = None, time_axis: int | None = None, name: str | None = None) -> Value:
        """ONNX's ReverseSequence, which gives Y. By default batch_axis=1, time_axis=0."""
        return self._onnx('ReverseSequence', '', (input, sequence_lens, ), {'batch_axis': batch_axis, 'time_axis': time_axis}, name, None)[0]

    def roi_align(self, x: Operand, rois: Operand, batch_indices: Operand, *, mode: str | None = None, output_height: int | None = None, output_width: int | None = None, sampling_ratio: int | None = None, spatial_scale: float | None = None, coordinate_transformation_mode: str | None = None, name: str | None = None) -> Value:
        """ONNX's RoiAlign, which gives Y. By default coordinate_transformation_mode='half_pixel', mode='avg', output_height=1, output_width=1, sampling_ratio=0, spatial_scale=1."""
        return self._onnx('RoiAlign', '', (x, rois, batch_indices, ), {'mode': mode, 'output_height': output_height, 'output_width': output_width, 'sampling_ratio': sampling_ratio, 'spatial_scale': spatial_scale, 'coordinate_transformation_mode': coordinate_transformation_mode}, name, None)[0]

    def rotary_embedding(self, x: Operand, cos_cache: Operand, sin_cache: Operand, position_ids: Operand | None = None, *, interleaved: int | None = None, num_heads: int | None = None, rotary_embedding_dim: int | None = None, name: str | None = None) -> Value:
        """ONNX's RotaryEmbedding, which gives Y. By default interleaved=0, rotary_embedding_dim=0."""
        return self._onnx('RotaryEmbedding', '', (x, cos_cache, sin_cache, position_ids, ), {'interleaved': interleaved, 'num_heads': num_heads, 'rotary_embedding_dim': rotary_embedding_dim}, name, None)[0]

    def round(self, x: Operand, *, name: str | None = None) -> Value:
        """ONNX's Round, which gives Y."""
        return self._onnx('Round', '', (x, ), {}, name, None)[0]

    def stft(self, signal: Operand, frame_step: Operand, window: Operand | None = None, frame_length: Operand | None = None, *, onesided: int | None = None, name: str | None = None) -> Value:
        """ONNX's STFT, which gives output. By default onesided=1."""
        return self._onnx('STFT', '', (signal, frame_step, window, frame_length, ), {'onesided': onesided}, name, None)[0]

    def scan(self, *initial_state_and_scan_inputs: Operand, body: Graph, directions: Sequence[int] | None = None, num_scan_inputs: int, scan_input_axes: Sequence[int] | None = None, scan_input_directions: Sequence[int] | None = None, scan_output_axes: Sequence[int] | None = None, scan_output_directions: Sequence[int] | None = None, name: str | None = None, outputs: int | None = None) -> tuple[Value, ...]:
        """ONNX's Scan, which gives final_state_and_scan_outputs."""
        return self._onnx('Scan', '', (*initial_state_and_scan_inputs, ), {'body': body, 'directions': directions, 'num_scan_inputs': num_scan_inputs, 'scan_input_axes': scan_input_axes, 'scan_input_directions': scan_input_directions, 'scan_output_axes': scan_output_axes, 'scan_output_directions': scan_output_directions}, name, outputs)

    def scatter(self, data: Operand, indices: Operand, updates: Operand, *, axis: int | None = None, name: str | None = None) -> Value:
        """ONNX's Scatter, which gives output. By default axis=0."""
        return self._onnx('Scatter', '', (data, indices, updates, ), {'axis': axis}, name, None)[0]

    def scatter_elements(self, data: Operand, indices: Operand, updates: Operand, *, axis: int | None = None, reduction: str | None = None, name: str | None = None) -> Value:
        """ONNX's ScatterElements, which gives output. By default axis=0, reduction='none'."""
        return self._onnx('ScatterElements', '', (data, indices, updates, ), {'axis': axis, 'reduction': reduction}, name, None)[0]

    def scatter_nd(self, data: Operand, indices: Operand, updates: Operand, *, reduction: str | None = None, name: str | None = None) -> Value:
        """ONNX's ScatterND, which gives output. By default reduction='none'."""
        return self._onnx('ScatterND', '', (data, indices, updates, ), {'reduction': reduction}, name, None)[0]

    def selu(self, x: Operand, *, alpha: float | None = None, gamma: float | None = None, name: str | None = None) -> Value:
        """ONNX's Selu, which gives Y. By default alpha=1.67326, gamma=1.0507."""
        return self._onnx('Selu', '', (x, ), {'alpha': alpha, 'gamma': gamma}, name, None)[0]

    def sequence_at(self, input_sequence: Operand, position: Operand, *, name: str | None = None) -> Value:
        """ONNX's SequenceAt, which gives tensor."""
        return self._onnx('SequenceAt', '', (input_sequence, position, ), {}, name, None)[0]

    def sequence_construct(self, *inputs: Operand, name: str | None = None) -> Value:
        """ONNX's SequenceConstruct, which gives output_sequence."""
        return self._onnx('SequenceConstruct', '', (*inputs, ), {}, name, None)[0]

    def sequence_empty(self, *, dtype: int | DTypeLike | None = None, name: str | None = None) -> Value:
        """ONNX's SequenceEmpty, which gives output."""
        return self._onnx('SequenceEmpty', '', (), {'dtype': dtype}, name, None)[0]

    def sequence_erase(self, input_sequence: Operand, position: Operand | None = None, *, name: str | None = None) -> Value:
        """ONNX's SequenceErase, which gives output_sequence."""
        return self._onnx('SequenceErase', '', (input_sequence, position, ), {}, name, None)[0]

    def sequence_insert(self, input_sequence: Operand, tensor: Operand, position: Operand | None = None, *, name: str | None = None) -> Value:
        """ONNX's SequenceInsert, which gives output_sequence."""
        return self._onnx('SequenceInsert', '', (input_sequence, tensor, position, ), {}, name, None)[0]

    def sequence_length(self, input_sequence: Operand, *, name: str | None = None) -> Value:
        """ONNX's SequenceLength, which gives length."""
        return self._onnx('SequenceLength', '', (input_sequence, ), {}, name, None)[0]

    def sequence_map(self, input_sequence: Operand, *additional_inputs: Operand, body: Graph, name: str | None = None, outputs: int | None = None) -> tuple[Value, ...]:
        """ONNX's SequenceMap, which gives out_sequence."""
        return self._onnx('SequenceMap', '', (input_sequence, *additional_inputs, ), {'body': body}, name, outputs)

    def shape(self, data: Operand, *, end: int | None = None, start: int | None = None, name: str | None = None) -> Value:
        """ONNX's Shape, which gives shape. By default start=0."""
        return self._onnx('Shape', '', (data, ), {'end': end, 'start': start}, name, None)[0]

    def shrink(self, input: Operand, *, bias: float | None = None, lambd: float | None = None, name: str | None = None) -> Value:
        """ONNX's Shrink, which gives output. By default bias=0, lambd=0.5."""
        return self._onnx('Shrink', '', (input, ), {'bias': bias, 'lambd': lambd}, name, None)[0]

    def sigmoid(self, x: Operand, *, name: str | None = None) -> Value:
        """ONNX's Sigmoid, which gives Y."""
        return self._onnx('Sigmoid', '', (x, ), {}, name, None)[0]

    def sign(self, input: Operand, *, name: str | None = None) -> Value:
        """ONNX's Sign, which gives output."""
        return self._onnx('Sign', '', (input, ), {}, name, None)[0]

    def sin(self, input: Operand, *, name: str | None = None) -> Value:
        """ONNX's Sin, which gives output."""
        return self._onnx('Sin', '', (input, ), {}, name, None)[0]

    def sinh(self, input: Operand, *, name: str | None = None) -> Value:
        """ONNX's Sinh, which gives output."""
        return self._onnx('Sinh', '', (input, ), {}, name, None)[0]

    def size(self, data: Operand, *, name: str | None = None) -> Value:
        """ONNX's Size, which gives size."""
        return self._onnx('Size', '', (data, ), {}, name, None)[0]

    def slice(self, data: Operand, starts: Operand, ends: Operand, axes: Operand | None = None, steps: Operand | None = None, *, name: str | None = None) -> Value:
        """ONNX's Slice, which gives output."""
        return self._onnx('Slice', '', (data, ), {'starts': starts, 'ends': ends, 'axes': axes, 'steps': steps}, name, None)[0]

    def softmax(self, input: Operand, *, axis: int | None = None, name: str | None = None) -> Value:
        """ONNX's Softmax, which gives output. By default axis=-1."""
        return self._onnx('Softmax', '', (input, ), {'axis': axis}, name, None)[0]

    @overload
    def softmax_cross_entropy_loss(self, scores: Operand, labels: Operand, weights: Operand | None = None, *, ignore_index: int | None = None, reduction: str | None = None, name: str | None = None, outputs: None = None) -> Value: ...
    @overload
    def softmax_cross_entropy_loss(self, scores: Operand, labels: Operand, weights: Operand | None = None, *, ignore_index: int | None = None, reduction: str | None = None, name: str | None = None, outputs: int) -> tuple[Value, ...]: ...
    def softmax_cross_entropy_loss(self, scores: Operand, labels: Operand, weights: Operand | None = None, *, ignore_index: int | None = None, reduction: str | None = None, name: str | None = None, outputs: int | None = None) -> Value | tuple[Value, ...]:
        """ONNX's SoftmaxCrossEntropyLoss, which gives output, log_prob. By default reduction='mean'."""
        values = self._onnx('SoftmaxCrossEntropyLoss', '', (scores, labels, weights, ), {'ignore_index': ignore_index, 'reduction': reduction}, name, outputs)
        return values[0] if outputs is None else values

    def softplus(self, x: Operand, *, name: str | None = None) -> Value:
        """ONNX's Softplus, which gives Y."""
        return self._onnx('Softplus', '', (x, ), {}, name, None)[0]

    def softsign(self, input: Operand, *, name: str | None = None) -> Value:
        """ONNX's Softsign, which gives output."""
        return self._onnx('Softsign', '', (input, ), {}, name, None)[0]

    def space_to_depth(self, input: Operand, *, blocksize: int, mode: str | None = None, name: str | None = None) -> Value:
        """ONNX's SpaceToDepth, which gives output. By default mode='DCR'."""
        return self._onnx('SpaceToDepth', '', (input, ), {'blocksize': blocksize, 'mode': mode}, name, None)[0]

    def split(self, input: Operand, split: Operand | None = None, *, axis: int | None = None, num_outputs: int | None = None, name: str | None = None, outputs: int | None = None) -> tuple[Value, ...]:
        """ONNX's Split, which gives outputs. By default axis=0."""
        return self._onnx('Split', '', (input, ), {'split': split, 'axis': axis, 'num_outputs': num_outputs}, name, outputs)

    def split_to_sequence(self, input: Operand, split: Operand | None = None, *, axis: int | None = None, keepdims: int | None = None, name: str | None = None) -> Value:
        """ONNX's SplitToSequence, which gives output_sequence. By default axis=0, keepdims=1."""
        return self._onnx('SplitToSequence', '', (input, split, ), {'axis': axis, 'keepdims': keepdims}, name, None)[0]

    def sqrt(self, x: Operand, *, name: str | None = None) -> Value:
        """ONNX's Sqrt, which gives Y."""
        return self._onnx('Sqrt', '', (x, ), {}, name, None)[0]

    def squeeze(self, data: Operand, axes: Operand | None = None, *, name: str | None = None) -> Value:
        """ONNX's Squeeze, which gives squeezed."""
        return self._onnx('Squeeze', '', (data, ), {'axes': axes}, name, None)[0]

    def string_concat(self, x: Operand, y: Operand, *, name: str | None = None) -> Value:
        """ONNX's StringConcat, which gives Z."""
        return self._onnx('StringConcat', '', (x, y, ), {}, name, None)[0]

    def string_normalizer(self, x: Operand, *, case_change_action: str | None = None, is_case_sensitive: int | None = None, locale: str | None = None, stopwords: Sequence[str] | None = None, name: str | None = None) -> Value:
        """ONNX's StringNormalizer, which gives Y. By default case_change_action='NONE', is_case_sensitive=0."""
        return self._onnx('StringNormalizer', '', (x, ), {'case_change_action': case_change_action, 'is_case_sensitive': is_case_sensitive, 'locale': locale, 'stopwords': stopwords}, name, None)[0]

    def string_split(self, x: Operand, *, delimiter: str | None = None, maxsplit: int | None = None, name: str | None = None) -> tuple[Value, ...]:
        """ONNX's StringSplit, which gives Y, Z."""
        return self._onnx('StringSplit', '', (x, ), {'delimiter': delimiter, 'maxsplit': maxsplit}, name, None)

    def sub(self, a: Operand, b: Operand, *, name: str | None = None) -> Value:
        """ONNX's Sub, which gives C."""
        return self._onnx('Sub', '', (a, b, ), {}, name, None)[0]

    def sum(self, *data_0: Operand, name: str | None = None) -> Value:
        """ONNX's Sum, which gives sum."""
        return self._onnx('Sum', '', (*data_0, ), {}, name, None)[0]

    def swi_glu(self, a: Operand, b: Operand, *, alpha: float | None = None, name: str | None = None) -> Value:
        """ONNX's SwiGLU, which gives Y. By default alpha=1."""
        return self._onnx('SwiGLU', '', (a, b, ), {'alpha': alpha}, name, None)[0]

    def swish(self, x: Operand, *, alpha: float | None = None, name: str | None = None) -> Value:
        """ONNX's Swish, which gives Y. By default alpha=1."""
        return self._onnx('Swish', '', (x, ), {'alpha': alpha}, name, None)[0]

    def tan(self, input: Operand, *, name: str | None = None) -> Value:
        """ONNX's Tan, which gives output."""
        return self._onnx('Tan', '', (input, ), {}, name, None)[0]

    def tanh(self, input: Operand, *, name: str | None = None) -> Value:
        """ONNX's Tanh, which gives output."""
        return self._onnx('Tanh', '', (input, ), {}, name, None)[0]

    def tensor_scatter(self, past_cache: Operand, update: Operand, write_indices: Operand | None = None, *, axis: int | None = None, mode: str | None = None, name: str | None = None) -> Value:
        """ONNX's TensorScatter, which gives present_cache. By default axis=-2, mode='linear'."""
        return self._onnx('TensorScatter', '', (past_cache, update, write_indices, ), {'axis': axis, 'mode': mode}, name, None)[0]

    def tf_idf_vectorizer(self, x: Operand, *, max_gram_length: int, max_skip_count: int, min_gram_length: int, mode: str, ngram_counts: Sequence[int], ngram_indexes: Sequence[int], pool_int64s: Sequence[int] | None = None, pool_strings: Sequence[str] | None = None, weights: Sequence[float] | None = None, name: str | None = None) -> Value:
        """ONNX's TfIdfVectorizer, which gives Y."""
        return self._onnx('TfIdfVectorizer', '', (x, ), {'max_gram_length': max_gram_length, 'max_skip_count': max_skip_count, 'min_gram_length': min_gram_length, 'mode': mode, 'ngram_counts': ngram_counts, 'ngram_indexes': ngram_indexes, 'pool_int64s': pool_int64s, 'pool_strings': pool_strings, 'weights': weights}, name, None)[0]

    def thresholded_relu(self, x: Operand, *, alpha: float | None = None, name: str | None = None) -> Value:
        """ONNX's ThresholdedRelu, which gives Y. By default alpha=1."""
        return self._onnx('ThresholdedRelu', '', (x, ), {'alpha': alpha}, name, None)[0]

    def tile(self, input: Operand, repeats: Operand, *, name: str | None = None) -> Value:
        """ONNX's Tile, which gives output."""
        return self._onnx('Tile', '', (input, repeats, ), {}, name, None)[0]

    def top_k(self, x: Operand, k: Operand, *, axis: int | None = None, largest: int | None = None, sorted: int | None = None, name: str | None = None) -> tuple[Value, ...]:
        """ONNX's TopK, which gives Values, Indices. By default axis=-1, largest=1, sorted=1."""
        return self._onnx('TopK', '', (x, ), {'k': k, 'axis': axis, 'largest': largest, 'sorted': sorted}, name, None)

    def transpose(self, data: Operand, *, perm: Sequence[int] | None = None, name: str | None = None) -> Value:
        """ONNX's Transpose, which gives transposed."""
        return self._onnx('Transpose', '', (data, ), {'perm': perm}, name, None)[0]

    def trilu(self, input: Operand, k: Operand | None = None, *, upper: int | None = None, name: str | None = None) -> Value:
        """ONNX's Trilu, which gives output. By default upper=1."""
        return self._onnx('Trilu', '', (input, k, ), {'upper': upper}, name, None)[0]

    @overload
    def unique(self, x: Operand, *, axis: int | None = None, sorted: int | None = None, name: str | None = None, outputs: None = None) -> Value: ...
    @overload
    def unique(self, x: Operand, *, axis: int | None = None, sorted: int | None = None, name: str | None = None, outputs: int) -> tuple[Value, ...]: ...
    def unique(self, x: Operand, *, axis: int | None = None, sorted: int | None = None, name: str | None = None, outputs: int | None = None) -> Value | tuple[Value, ...]:
        """ONNX's Unique, which gives Y, indices, inverse_indices, counts. By default sorted=1."""
        values = self._onnx('Unique', '', (x, ), {'axis': axis, 'sorted': sorted}, name, outputs)
        return values[0] if outputs is None else values

    def unpack(self, x: Operand, count: Operand, *, axis: int | None = None, bits: int | None = None, group_size: int | None = None, radix: int | None = None, name: str | None = None) -> Value:
        """ONNX's Unpack, which gives Y. By default axis=-1."""
        return self._onnx('Unpack', '', (x, count, ), {'axis': axis, 'bits': bits, 'group_size': group_size, 'radix': radix}, name, None)[0]

    def unsqueeze(self, data: Operand, axes: Operand, *, name: str | None = None) -> Value:
        """ONNX's Unsqueeze, which gives expanded."""
        return self._onnx('Unsqueeze', '', (data, ), {'axes': axes}, name, None)[0]

    def upsample(self, x: Operand, scales: Operand, *, mode: str | None = None, name: str | None = None) -> Value:
        """ONNX's Upsample, which gives Y. By default mode='nearest'."""
        return self._onnx('Upsample', '', (x, ), {'scales': scales, 'mode': mode}, name, None)[0]

    def where(self, condition: Operand, x: Operand, y: Operand, *, name: str | None = None) -> Value:
        """ONNX's Where, which gives output."""
        return self._onnx('Where', '', (condition, x, y, ), {}, name, None)[0]

    def xor(self, a: Operand, b: Operand, *, name: str | None = None) -> Value:
        """ONNX's Xor, which gives C."""
        return self._onnx('Xor', '', (a, b, ), {}, name, None)[0]

    def array_feature_extractor(self, x: Operand, y: Operand, *, name: str | None = None) -> Value:
        """ONNX's ArrayFeatureExtractor, which gives Z."""
        return self._onnx('ArrayFeatureExtractor', 'ai.onnx.ml', (x, y, ), {}, name, None)[0]

    def binarizer(self, x: Operand, *, threshold: float | None = None, name: str | None = None) -> Value:
        """ONNX's Binarizer, which gives Y. By default threshold=0."""
        return self._onnx('Binarizer', 'ai.onnx.ml', (x, ), {'threshold': threshold}, name, None)[0]

    def cast_map(self, x: Operand, *, cast_to: str | None = None, map_form: str | None = None, max_map: int | None = None, name: str | None = None) -> Value:
        """ONNX's CastMap, which gives Y. By default cast_to='TO_FLOAT', map_form='DENSE', max_map=1."""
        return self._onnx('CastMap', 'ai.onnx.ml', (x, ), {'cast_to': cast_to, 'map_form': map_form, 'max_map': max_map}, name, None)[0]

    def category_mapper(self, x: Operand, *, cats_int64s: Sequence[int] | None = None, cats_strings: Sequence[str] | None = None, default_int64: int | None = None, default_string: str | None = None, name: str | None = None) -> Value:
        """ONNX's CategoryMapper, which gives Y. By default default_int64=-1, default_string='_Unused'."""
        return self._onnx('CategoryMapper', 'ai.onnx.ml', (x, ), {'cats_int64s': cats_int64s, 'cats_strings': cats_strings, 'default_int64': default_int64, 'default_string': default_string}, name, None)[0]

    def dict_vectorizer(self, x: Operand, *, int64_vocabulary: Sequence[int] | None = None, string_vocabulary: Sequence[str] | None = None, name: str | None = None) -> Value:
        """ONNX's DictVectorizer, which gives Y."""
        return self._onnx('DictVectorizer', 'ai.onnx.ml', (x, ), {'int64_vocabulary': int64_vocabulary, 'string_vocabulary': string_vocabulary}, name, None)[0]

    def feature_vectorizer(self, *x: Operand, inputdimensions: Sequence[int] | None = None, name: str | None = None) -> Value:
        """ONNX's FeatureVectorizer, which gives Y."""
        return self._onnx('FeatureVectorizer', 'ai.onnx.ml', (*x, ), {'inputdimensions': inputdimensions}, name, None)[0]

    def imputer(self, x: Operand, *, imputed_value_floats: Sequence[float] | None = None, imputed_value_int64s: Sequence[int] | None = None, replaced_value_float: float | None = None, replaced_value_int64: int | None = None, name: str | None = None) -> Value:
        """ONNX's Imputer, which gives Y. By default replaced_value_float=0, replaced_value_int64=0."""
        return self._onnx('Imputer', 'ai.onnx.ml', (x, ), {'imputed_value_floats': imputed_value_floats, 'imputed_value_int64s': imputed_value_int64s, 'replaced_value_float': replaced_value_float, 'replaced_value_int64': replaced_value_int64}, name, None)[0]

    def label_encoder(self, x: Operand, *, classes_strings: Sequence[str] | None = None, default_int64: int | None = None, default_string: str | None = None, default_float: float | None = None, keys_floats: Sequence[float] | None = None, keys_int64s: Sequence[int] | None = None, keys_strings: Sequence[str] | None = None, values_floats: Sequence[float] | None = None, values_int64s: Sequence[int] | None = None, values_strings: Sequence[str] | None = None, default_tensor: ArrayLike | None = None, keys_tensor: ArrayLike | None = None, values_tensor: ArrayLike | None = None, name: str | None = None) -> Value:
        """ONNX's LabelEncoder, which gives Y. By default default_float=-0, default_int64=-1, default_string='_Unused'."""
        return self._onnx('LabelEncoder', 'ai.onnx.ml', (x, ), {'classes_strings': classes_strings, 'default_int64': default_int64, 'default_string': default_string, 'default_float': default_float, 'keys_floats': keys_floats, 'keys_int64s': keys_int64s, 'keys_strings': keys_strings, 'values_floats': values_floats, 'values_int64s': values_int64s, 'values_strings': values_strings, 'default_tensor': default_tensor, 'keys_tensor': keys_tensor, 'values_tensor': values_tensor}, name, None)[0]

    def linear_classifier(self, x: Operand, *, classlabels_ints: Sequence[int] | None = None, classlabels_strings: Sequence[str] | None = None, coefficients: Sequence[float], intercepts: Sequence[float] | None = None, multi_class: int | None = None, post_transform: str | None = None, name: str | None = None) -> tuple[Value, ...]:
        """ONNX's LinearClassifier, which gives Y, Z. By default multi_class=0, post_transform='NONE'."""
        return self._onnx('LinearClassifier', 'ai.onnx.ml', (x, ), {'classlabels_ints': classlabels_ints, 'classlabels_strings': classlabels_strings, 'coefficients': coefficients, 'intercepts': intercepts, 'multi_class': multi_class, 'post_transform': post_transform}, name, None)

    def linear_regressor(self, x: Operand, *, coefficients: Sequence[float] | None = None, intercepts: Sequence[float] | None = None, post_transform: str | None = None, targets: int | None = None, name: str | None = None) -> Value:
        """ONNX's LinearRegressor, which gives Y. By default post_transform='NONE', targets=1."""
        return self._onnx('LinearRegressor', 'ai.onnx.ml', (x, ), {'coefficients': coefficients, 'intercepts': intercepts, 'post_transform': post_transform, 'targets': targets}, name, None)[0]

    def normalizer(self, x: Operand, *, norm: str | None = None, name: str | None = None) -> Value:
        """ONNX's Normalizer, which gives Y. By default norm='MAX'."""
        return self._onnx('Normalizer', 'ai.onnx.ml', (x, ), {'norm': norm}, name, None)[0]

    def one_hot_encoder(self, x: Operand, *, cats_int64s: Sequence[int] | None = None, cats_strings: Sequence[str] | None = None, zeros: int | None = None, name: str | None = None) -> Value:
        """ONNX's OneHotEncoder, which gives Y. By default zeros=1."""
        return self._onnx('OneHotEncoder', 'ai.onnx.ml', (x, ), {'cats_int64s': cats_int64s, 'cats_strings': cats_strings, 'zeros': zeros}, name, None)[0]

    def svm_classifier(self, x: Operand, *, classlabels_ints: Sequence[int] | None = None, classlabels_strings: Sequence[str] | None = None, coefficients: Sequence[float] | None = None, kernel_params: Sequence[float] | None = None, kernel_type: str | None = None, post_transform: str | None = None, prob_a: Sequence[float] | None = None, prob_b: Sequence[float] | None = None, rho: Sequence[float] | None = None, support_vectors: Sequence[float] | None = None, vectors_per_class: Sequence[int] | None = None, name: str | None = None) -> tuple[Value, ...]:
        """ONNX's SVMClassifier, which gives Y, Z. By default kernel_type='LINEAR', post_transform='NONE'."""
        return self._onnx('SVMClassifier', 'ai.onnx.ml', (x, ), {'classlabels_ints': classlabels_ints, 'classlabels_strings': classlabels_strings, 'coefficients': coefficients, 'kernel_params': kernel_params, 'kernel_type': kernel_type, 'post_transform': post_transform, 'prob_a': prob_a, 'prob_b': prob_b, 'rho': rho, 'support_vectors': support_vectors, 'vectors_per_class': vectors_per_class}, name, None)

    def svm_regressor(self, x: Operand, *, coefficients: Sequence[float] | None = None, kernel_params: Sequence[float] | None = None, kernel_type: str | None = None, n_supports: int | None = None, one_class: int | None = None, post_transform: str | None = None, rho: Sequence[float] | None = None, support_vectors: Sequence[float] | None = None, name: str | None = None) -> Value:
        """ONNX's SVMRegressor, which gives Y. By default kernel_type='LINEAR', n_supports=0, one_class=0, post_transform='NONE'."""
        return self._onnx('SVMRegressor', 'ai.onnx.ml', (x, ), {'coefficients': coefficients, 'kernel_params': kernel_params, 'kernel_type': kernel_type, 'n_supports': n_supports, 'one_class': one_class, 'post_transform': post_transform, 'rho': rho, 'support_vectors': support_vectors}, name, None)[0]

    def scaler(self, x: Operand, *, offset: Sequence[float] | None = None, scale: Sequence[float] | None = None, name: str | None = None) -> Value:
        """ONNX's Scaler, which gives Y."""
        return self._onnx('Scaler', 'ai.onnx.ml', (x, ), {'offset': offset, 'scale': scale}, name, None)[0]

    def tree_ensemble(self, x: Operand, *, aggregate_function: int | None = None, leaf_targetids: Sequence[int], leaf_weights: ArrayLike, membership_values: ArrayLike | None = None, n_targets: int | None = None, nodes_falseleafs: Sequence[int], nodes_falsenodeids: Sequence[int], nodes_featureids: Sequence[int], nodes_hitrates: ArrayLike | None = None, nodes_missing_value_tracks_true: Sequence[int] | None = None, nodes_modes: ArrayLike, nodes_splits: ArrayLike, nodes_trueleafs: Sequence[int], nodes_truenodeids: Sequence[int], post_transform: int | None = None, tree_roots: Sequence[int], name: str | None = None) -> Value:
        """ONNX's TreeEnsemble, which gives Y. By default aggregate_function=1, post_transform=0."""
        return self._onnx('TreeEnsemble', 'ai.onnx.ml', (x, ), {'aggregate_function': aggregate_function, 'leaf_targetids': leaf_targetids, 'leaf_weights': leaf_weights, 'membership_values': membership_values, 'n_targets': n_targets, 'nodes_falseleafs': nodes_falseleafs, 'nodes_falsenodeids': nodes_falsenodeids, 'nodes_featureids': nodes_featureids, 'nodes_hitrates': nodes_hitrates, 'nodes_missing_value_tracks_true': nodes_missing_value_tracks_true, 'nodes_modes': nodes_modes, 'nodes_splits': nodes_splits, 'nodes_trueleafs': nodes_trueleafs, 'nodes_truenodeids': nodes_truenodeids, 'post_transform': post_transform, 'tree_roots': tree_roots}, name, None)[0]

    def tree_ensemble_classifier(self, x: Operand, *, base_values: Sequence[float] | None = None, class_ids: Sequence[int] | None = None, class_nodeids: Sequence[int] | None = None, class_treeids: Sequence[int] | None = None, class_weights: Sequence[float] | None = None, classlabels_int64s: Sequence[int] | None = None, classlabels_strings: Sequence[str] | None = None, nodes_falsenodeids: Sequence[int] | None = None, nodes_featureids: Sequence[int] | None = None, nodes_hitrates: Sequence[float] | None = None, nodes_missing_value_tracks_true: Sequence[int] | None = None, nodes_modes: Sequence[str] | None = None, nodes_nodeids: Sequence[int] | None = None, nodes_treeids: Sequence[int] | None = None, nodes_truenodeids: Sequence[int] | None = None, nodes_values: Sequence[float] | None = None, post_transform: str | None = None, base_values_as_tensor: ArrayLike | None = None, class_weights_as_tensor: ArrayLike | None = None, nodes_hitrates_as_tensor: ArrayLike | None = None, nodes_values_as_tensor: ArrayLike | None = None, name: str | None = None) -> tuple[Value, ...]:
        """ONNX's TreeEnsembleClassifier, which gives Y, Z. By default post_transform='NONE'."""
        return self._onnx('TreeEnsembleClassifier', 'ai.onnx.ml', (x, ), {'base_values': base_values, 'class_ids': class_ids, 'class_nodeids': class_nodeids, 'class_treeids': class_treeids, 'class_weights': class_weights, 'classlabels_int64s': classlabels_int64s, 'classlabels_strings': classlabels_strings, 'nodes_falsenodeids': nodes_falsenodeids, 'nodes_featureids': nodes_featureids, 'nodes_hitrates': nodes_hitrates, 'nodes_missing_value_tracks_true': nodes_missing_value_tracks_true, 'nodes_modes': nodes_modes, 'nodes_nodeids': nodes_nodeids, 'nodes_treeids': nodes_treeids, 'nodes_truenodeids': nodes_truenodeids, 'nodes_values': nodes_values, 'post_transform': post_transform, 'base_values_as_tensor': base_values_as_tensor, 'class_weights_as_tensor': class_weights_as_tensor, 'nodes_hitrates_as_tensor': nodes_hitrates_as_tensor, 'nodes_values_as_tensor': nodes_values_as_tensor}, name, None)

    def tree_ensemble_regressor(self, x: Operand, *, aggregate_function: str | None = None, base_values: Sequence[float] | None = None, n_targets: int | None = None, nodes_falsenodeids: Sequence[int] | None = None, nodes_featureids: Sequence[int] | None = None, nodes_hitrates: Sequence[float] | None = None, nodes_missing_value_tracks_true: Sequence[int] | None = None, nodes_modes: Sequence[str] | None = None, nodes_nodeids: Sequence[int] | None = None, nodes_treeids: Sequence[int] | None = None, nodes_truenodeids: Sequence[int] | None = None, nodes_values: Sequence[float] | None = None, post_transform: str | None = None, target_ids: Sequence[int] | None = None, target_nodeids: Sequence[int] | None = None, target_treeids: Sequence[int] | None = None, target_weights: Sequence[float] | None = None, base_values_as_tensor: ArrayLike | None = None, nodes_hitrates_as_tensor: ArrayLike | None = None, nodes_values_as_tensor: ArrayLike | None = None, target_weights_as_tensor: ArrayLike | None = None, name: str | None = None) -> Value:
        """ONNX's TreeEnsembleRegressor, which gives Y. By default aggregate_function='SUM', post_transform='NONE'."""
        return self._onnx('TreeEnsembleRegressor', 'ai.onnx.ml', (x, ), {'aggregate_function': aggregate_function, 'base_values': base_values, 'n_targets': n_targets, 'nodes_falsenodeids': nodes_falsenodeids, 'nodes_featureids': nodes_featureids, 'nodes_hitrates': nodes_hitrates, 'nodes_missing_value_tracks_true': nodes_missing_value_tracks_true, 'nodes_modes': nodes_modes, 'nodes_nodeids': nodes_nodeids, 'nodes_treeids': nodes_treeids, 'nodes_truenodeids': nodes_truenodeids, 'nodes_values': nodes_values, 'post_transform': post_transform, 'target_ids': target_ids, 'target_nodeids': target_nodeids, 'target_treeids': target_treeids, 'target_weights': target_weights, 'base_values_as_tensor': base_values_as_tensor, 'nodes_hitrates_as_tensor': nodes_hitrates_as_tensor, 'nodes_values_as_tensor': nodes_values_as_tensor, 'target_weights_as_tensor': target_weights_as_tensor}, name, None)[0]

    def zip_map(self, x: Operand, *, classlabels_int64s: Sequence[int] | None = None, classlabels_strings: Sequence[str] | None = None, name: str | None = None) -> Value:
        """ONNX's ZipMap, which gives Z."""
        return self._onnx('ZipMap', 'ai.onnx.ml', (x, ), {'classlabels_int64s': classlabels_int64s, 'classlabels_strings': classlabels_strings}, name, None)[0]
