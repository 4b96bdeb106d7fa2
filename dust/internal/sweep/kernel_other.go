//go:build !amd64 && !arm64

package sweep

// kernels lists what this processor can run, fastest first.
func kernels() []kernel { return []kernel{portable} }
