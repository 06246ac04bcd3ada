// Lists a stored graph's nodes with their inferred shapes, using nothing but protoc's output.
//
//   schemagraph convert model.onnx model.sgpb --inferred
//   make && ./list_nodes model.sgpb
#include <fstream>
#include <iostream>
#include <string>
#include <unordered_map>

#include "schemagraph/v1/file.pb.h"

namespace sg = schemagraph::v1;

constexpr int kNewestFormat = 1;

std::string Describe(const sg::TensorInfo& tensor) {
  if (!tensor.has_shape()) return "?";
  std::string text;
  for (const sg::Dim& dim : tensor.shape().dims()) {
    if (!text.empty()) text += ", ";
    text += dim.has_size() ? std::to_string(dim.size()) : dim.has_expr() ? dim.expr() : "?";
  }
  return "[" + text + "]";
}

int main(int argc, char** argv) {
  std::ifstream stream(argc == 2 ? argv[1] : "", std::ios::binary);
  sg::GraphFile file;
  if (!stream || !file.ParseFromIstream(&stream) || !file.has_graph()) {
    std::cerr << "usage: list_nodes GRAPH.sgpb\n";
    return 2;
  }
  if (file.schemagraph_format() > kNewestFormat) {
    std::cerr << "format version " << file.schemagraph_format() << " is too new\n";
    return 2;
  }

  std::unordered_map<std::string, std::string> shapes;
  for (const sg::TensorInfo& tensor : file.inference().tensors()) shapes[tensor.name()] = Describe(tensor);
  for (const sg::Node& node : file.graph().nodes()) {
    for (const std::string& output : node.outputs()) {
      std::cout << node.op() << ' ' << output << ' ' << shapes[output] << '\n';
    }
  }
}
