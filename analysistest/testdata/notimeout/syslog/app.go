// A syslog connection over TCP is a dial.
package app

import "log/syslog"

func Send(addr, line string) error {
	w, err := syslog.Dial("tcp", addr, syslog.LOG_INFO, "app") // want `notimeout/dial`
	if err != nil {
		return err
	}
	defer w.Close()
	return w.Info(line)
}
