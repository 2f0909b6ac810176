package worker

import "syscall/js"

// Ask waits for one of the services that the page gave to program.js.
func Ask(service string, args ...any) js.Value {
	return Await(js.Global().Call("ask", append([]any{service}, args...)...))
}

// Await waits for a promise, which must not be rejected.
func Await(promise js.Value) js.Value {
	result := make(chan js.Value, 1)
	then := js.FuncOf(func(_ js.Value, values []js.Value) any {
		result <- values[0]
		return nil
	})
	defer then.Release()
	promise.Call("then", then)
	return <-result
}
