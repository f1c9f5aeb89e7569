package dev.parlor.questions.read;

import dev.parlor.wording.BadInput;

/** A file cannot be used. The message is for a terminal. */
public final class FileRefusal extends BadInput {
    private static final long serialVersionUID = 1;

    private final transient Remark remark;

    FileRefusal(Remark remark) {
        super(remark.forTerminal());
        this.remark = remark;
    }

    public Remark remark() {
        return remark;
    }
}
