/* A C compiler links fewer system libraries than a C++ one, so this proves that none is missing. */
#include <nearface.h>

int main(void) {
    nf_lens lens;
    return nf_version() != NF_VERSION || nf_lens_vertical_fov(&lens, 1, 2, 0.3) != NF_OK;
}
