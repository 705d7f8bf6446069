dev.revolve.tools.NewCommand
dev.revolve.tools.PackCommand
dev.revolve.tools.CheckCommand
dev.revolve.tools.DevCommand
dev.revolve.tools.DoctorCommand
dev.revolve.tools.CompletionCommand
